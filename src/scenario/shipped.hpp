#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ringfall {

struct ShippedFile {
    std::string_view name;  // "royale.json"
    std::string_view text;

    std::string_view stem() const { return name.substr(0, name.rfind('.')); }
};

// The folder scenarios/, as it was when the program was built.
std::span<const ShippedFile> shipped_scenarios();

// By its name, with or without ".json"; null if there is none.
const ShippedFile* find_shipped(std::string_view name);

std::string shipped_mode(const ShippedFile& file);

}  // namespace ringfall
