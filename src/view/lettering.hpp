#pragma once

#include <optional>
#include <string_view>

#include "view/image.hpp"

// Text for pictures, in capitals made of straight strokes, so that it needs no font.

namespace ringfall {

// One line of text. Its lengths are in heights of a capital, from its top left.
struct Lettering {
    struct Stroke {
        ImagePoint from;
        ImagePoint to;
    };

    std::vector<Stroke> strokes;
    double width = 0;
};

// Knows ASCII, Greek, Cyrillic, and accented Latin letters, which lose their accents. Empty if the
// text has anything else.
std::optional<Lettering> lettering_of(std::string_view text);

// With an outline, so that it can be read on any ground. `height` is a capital's, in pixels.
void draw_lettering(Image& image, const Lettering& lettering, ImagePoint top_left, double height,
                    Color color, Color outline);

}  // namespace ringfall
