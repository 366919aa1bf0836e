#include "scenario/read_keys.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"

namespace ringfall {
namespace {

constexpr std::size_t max_list_entries = 100'000;
constexpr std::size_t max_text_bytes = 65'536;

std::string range_text(const Range& range) {
    if (range.whole) return fmt::format("from {} to {}", range.low, range.high);
    return fmt::format("from {} to {}{}{}", to_decimal(range.low), to_decimal(range.high),
                       range.unit.empty() ? "" : " ", range.unit);
}

// The shortest text of a double is the decimal that its author wrote, up to 15 digits. From there
// on the conversion is in integers, so it is the same on every machine.
std::optional<std::int64_t> ten_thousandths(const Json& json) {
    if (!json.is_number()) return std::nullopt;
    return parse_decimal(json.is_number_float() ? fmt::format("{}", json.get<double>())
                                                : to_line(json));
}

std::optional<std::int32_t> number_in(const Json& json, const Range& range) {
    std::optional<std::int64_t> value = ten_thousandths(json);
    if (!value || (range.whole && *value % one != 0)) return std::nullopt;
    if (range.whole) *value /= one;
    if (*value < range.low || *value > range.high) return std::nullopt;
    return narrow(*value);
}

// For "1,000" and "0,5", in quotes or taken apart by the commas of a list.
std::string spelling_hint(const Json& json) {
    const Json& value = json.is_array() && !json.empty() ? json.front() : json;
    const bool quoted =
        value.is_string() && describe(value).find_first_of("0123456789") != std::string::npos;
    if (!quoted && !(json.is_array() && json.size() > 2)) return {};
    return " (write numbers with a decimal point, and no commas, quotes or units: 0.5, 1000)";
}

struct KeyReader {
    const Json& json;
    const std::string& path;

    [[noreturn]] void refuse(std::string_view allowed) const {
        reject(path, describe(json), allowed);
    }
    std::string child(std::string_view name) const {
        return fmt::format("{}{}{}", path, path.empty() ? "" : ".", name);
    }

    void operator()(const NumberSlot& slot) const {
        const auto value = number_in(json, slot.range);
        if (!value) {
            refuse(fmt::format("a {}number {}{}", slot.range.whole ? "whole " : "",
                               range_text(slot.range), spelling_hint(json)));
        }
        *slot.value = *value;
    }

    void operator()(const PointSlot& slot) const {
        const bool pair = json.is_array() && json.size() == 2;
        const auto x = pair ? number_in(json[0], slot.range) : std::nullopt;
        const auto y = pair ? number_in(json[1], slot.range) : std::nullopt;
        if (!x || !y)
            refuse("[x, y], each a number " + range_text(slot.range) + spelling_hint(json));
        *slot.value = {*x, *y};
    }

    void operator()(bool* flag) const {
        if (!json.is_boolean()) refuse("true or false");
        *flag = json.get<bool>();
    }

    void operator()(std::string* text) const {
        if (!json.is_string()) refuse("a text in quotes");
        *text = json.get<std::string>();
        if (text->size() > max_text_bytes) refuse(fmt::format("up to {} bytes", max_text_bytes));
    }

    void operator()(Seed* seed) const {
        // 7.0 is a whole number too, but large ones with a point have lost digits.
        const auto small = number_in(json, whole_numbers(0, INT32_MAX));
        const std::string digits = json.is_string() ? json.get<std::string>() : describe(json);
        const std::optional<Seed> value = parse_unsigned(small ? std::to_string(*small) : digits);
        if (!value)
            refuse(fmt::format("a whole number from 0 to {}, or its digits in quotes", UINT64_MAX));
        *seed = *value;
    }

    void operator()(const ChoiceSlot& slot) const {
        const std::string word = json.is_string() ? json.get<std::string>() : "";
        const auto found = std::ranges::find(slot.names, word);
        if (found == slot.names.end()) {
            const std::vector<std::string> names(slot.names.begin(), slot.names.end());
            reject(path, describe(json) + (word.empty() ? "" : did_you_mean(word, names)),
                   joined(names));
        }
        slot.set(found - slot.names.begin());
    }

    void refuse_unknown(const Keys& keys) const {
        for (const auto& member : json.items()) {
            if (std::ranges::find(keys, member.key(), &Key::name) != keys.end()) continue;
            std::vector<std::string> names;
            for (const Key& key : keys) names.emplace_back(key.name);
            reject(child(member.key()),
                   fmt::format("the unknown key {}{}", describe(member.key()),
                               did_you_mean(member.key(), names)),
                   names.empty() ? "no keys here" : joined(names));
        }
    }

    void read_member(const Key& key) const {
        const auto member = json.find(key.name);
        if (member != json.end() && !member->is_null()) {
            read_keys(*member, key.slot, child(key.name));
        } else if (key.required) {
            throw KeyError(child(key.name), fmt::format("this key is missing. {}", key.help));
        }
    }

    void operator()(const ObjectSlot& slot) const {
        if (!slot.selector.empty()) {
            if (!json.is_object() && !json.is_string()) refuse("a name, or an object with a name");
            const Keys keys = slot.keys();
            const Key& selector = *std::ranges::find(keys, slot.selector, &Key::name);
            if (json.is_string()) return read_keys(json, selector.slot, path);
            read_member(selector);
        }
        if (!json.is_object()) refuse("an object");
        const Keys keys = slot.keys();
        refuse_unknown(keys);
        for (const Key& key : keys) read_member(key);
    }

    void operator()(const ListSlot& slot) const {
        if (!json.is_array()) refuse("a list");
        if (json.size() > max_list_entries)
            refuse(fmt::format("a list of up to {}", max_list_entries));
        slot.resize(json.size());
        for (std::size_t i = 0; i < json.size(); ++i) {
            read_keys(json[i], slot.at(i), child(std::to_string(i)));
        }
    }

    void operator()(const NamedSlot& slot) const {
        if (!json.is_object()) refuse("an object with an entry for each name");
        for (const auto& member : json.items()) {
            if (member.value().is_null()) continue;
            read_keys(member.value(), slot.at(member.key()), child(member.key()));
        }
    }

    void operator()(const OptionalSlot& slot) const { read_keys(json, slot.value(), path); }
};

}  // namespace

void read_keys(const Json& json, const Slot& slot, const std::string& path) {
    std::visit(KeyReader{json, path}, slot.target);
}

}  // namespace ringfall
