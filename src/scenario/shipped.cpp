#include "scenario/shipped.hpp"

#include "io/json_text.hpp"
#include "modes/modes.hpp"

namespace ringfall {

std::span<const ShippedFile> shipped_scenarios() {
    static constexpr ShippedFile files[] = {
#include "shipped_files.inc"
    };
    return files;
}

const ShippedFile* find_shipped(std::string_view name) {
    for (const ShippedFile& file : shipped_scenarios()) {
        if (file.name == name || file.name == std::string(name) + ".json") return &file;
    }
    return nullptr;
}

std::string shipped_mode(const ShippedFile& file) {
    const Json json = parse_json_text(file.text);
    if (json.contains("mode")) return json["mode"];
    const ShippedFile* parent = find_shipped(json.value("extends", ""));
    return parent != nullptr ? shipped_mode(*parent) : std::string(modes().front().name);
}

}  // namespace ringfall
