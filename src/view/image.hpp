#pragma once

#include <cstdint>
#include <vector>

namespace ringfall {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Color, Color) = default;
};

// From 0xRRGGBB.
constexpr Color color_from_rgb(std::int32_t rgb) {
    const auto part = [rgb](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
    return {part(16), part(8), part(0)};
}

// In pixels from the top-left corner; the first pixel's centre is (0.5, 0.5).
struct ImagePoint {
    double x = 0;
    double y = 0;
};

inline constexpr int max_image_side = 8192;

class Image {
public:
    // Fails beyond max_image_side.
    Image(int width, int height, Color background = {});

    int width() const { return width_; }
    int height() const { return height_; }
    const std::vector<Color>& pixels() const { return pixels_; }  // row by row

    Color& at(int x, int y) { return pixels_[y * width_ + x]; }
    Color at(int x, int y) const { return pixels_[y * width_ + x]; }

private:
    int width_;
    int height_;
    std::vector<Color> pixels_;
};

// `over` laid on `under`, with an opacity from 0 to 1.
Color blend(Color under, Color over, double opacity);

// Shapes have smooth edges, and may reach off the image.
void draw_disc(Image& image, ImagePoint center, double radius, Color color, double opacity = 1);
void draw_ring(Image& image, ImagePoint center, double radius, double thickness, Color color,
               double opacity = 1);
void draw_line(Image& image, ImagePoint from, ImagePoint to, double thickness, Color color,
               double opacity = 1);

}  // namespace ringfall
