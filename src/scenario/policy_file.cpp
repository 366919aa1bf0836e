#include "scenario/policy_file.hpp"

#include "io/input_file.hpp"
#include "io/json_text.hpp"
#include "scenario/read_keys.hpp"
#include "scenario/shipped.hpp"

namespace ringfall {
namespace {

Policy parse_policy(std::string_view text) {
    const Json json = parse_json_text(text);
    if (!json.is_object()) fail("found {}; allowed: a policy, which is an object", describe(json));
    try {
        if (const Json format = json.value("format", Json());
            format.is_number() && format > policy_format) {
            reject("format", describe(format) + ", which needs a newer Ringfall",
                   std::to_string(policy_format));
        }
        Policy policy;
        read_keys(json, slot_of(policy));
        check_layers(policy, "");
        return policy;
    } catch (const KeyError& error) {
        fail("{}: {}", error.path(), error.what());
    }
}

}  // namespace

Policy read_policy(const std::string& path) {
    return parse_file(path, parse_policy);
}

std::optional<Policy> find_shipped_policy(const std::string& name) {
    const std::initializer_list<ShippedFile> files{
#include "shipped_policies.inc"
    };
    for (const ShippedFile& file : files) {
        if (file.stem() == name) return parse_policy(file.text);
    }
    return std::nullopt;
}

}  // namespace ringfall
