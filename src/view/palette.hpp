#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "view/image.hpp"

namespace ringfall {

inline constexpr std::pair<std::string_view, std::string_view> palette_file[] = {
#include "palette.inc"
};

// An entry of viewer/page/palette.js, so that pictures and pages cannot differ. An unknown name
// does not compile.
consteval Color palette(std::string_view name) {
    constexpr std::string_view text = palette_file[0].second;
    constexpr std::string_view separator = ": \"#";
    for (std::size_t at = text.find(separator); at != text.npos;
         at = text.find(separator, at + 1)) {
        const std::size_t start = text.rfind(' ', at) + 1;
        if (text.substr(start, at - start) != name) continue;
        int rgb = 0;
        for (const char digit : text.substr(at + separator.size(), 6))
            rgb = rgb * 16 + (digit <= '9' ? digit - '0' : digit - 'a' + 10);
        return color_from_rgb(rgb);
    }
    throw std::logic_error("the palette has no such colour");
}

inline std::string css_color(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

}  // namespace ringfall
