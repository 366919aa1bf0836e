#include "scenario/shipped.hpp"

#include <string>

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

}  // namespace ringfall
