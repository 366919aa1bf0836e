#include "view/image.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"

namespace ringfall {
namespace {

// Paints what lies within `reach` of a shape, whose own points are all between `low` and `high`.
template <class Distance>
void paint_near(Image& image, ImagePoint low, ImagePoint high, double reach, Color color,
                double opacity, Distance distance_to_shape) {
    const auto pixel = [](double place, int count) {
        return static_cast<int>(std::clamp(place, 0.0, static_cast<double>(count)));
    };
    const int end_x = pixel(high.x + reach + 2, image.width());
    const int end_y = pixel(high.y + reach + 2, image.height());
    for (int y = pixel(low.y - reach - 1, image.height()); y < end_y; ++y) {
        for (int x = pixel(low.x - reach - 1, image.width()); x < end_x; ++x) {
            const double inside = reach + 0.5 - distance_to_shape(x + 0.5, y + 0.5);
            if (inside <= 0) continue;
            const double covered = std::min({inside, 2 * reach, 1.0});
            image.at(x, y) = blend(image.at(x, y), color, covered * opacity);
        }
    }
}

double hypotenuse(double x, double y) {
    return std::sqrt(x * x + y * y);
}

}  // namespace

Image::Image(int width, int height, Color background) : width_(width), height_(height) {
    if (std::min(width, height) < 1 || std::max(width, height) > max_image_side) {
        fail("found a picture of {} x {} pixels; allowed: 1 to {} a side", width, height,
             max_image_side);
    }
    pixels_.assign(static_cast<std::size_t>(width) * height, background);
}

Color blend(Color under, Color over, double opacity) {
    const int weight = static_cast<int>(std::clamp(opacity, 0.0, 1.0) * 256);
    const auto mixed = [&](int from, int to) {
        return static_cast<std::uint8_t>((from * (256 - weight) + to * weight + 128) / 256);
    };
    return {mixed(under.red, over.red), mixed(under.green, over.green),
            mixed(under.blue, over.blue)};
}

void draw_disc(Image& image, ImagePoint center, double radius, Color color, double opacity) {
    draw_line(image, center, center, 2 * radius, color, opacity);
}

void draw_ring(Image& image, ImagePoint center, double radius, double thickness, Color color,
               double opacity) {
    paint_near(image, {center.x - radius, center.y - radius},
               {center.x + radius, center.y + radius}, thickness / 2, color, opacity,
               [&](double x, double y) {
                   return std::abs(hypotenuse(x - center.x, y - center.y) - radius);
               });
}

void draw_line(Image& image, ImagePoint from, ImagePoint to, double thickness, Color color,
               double opacity) {
    const ImagePoint way{to.x - from.x, to.y - from.y};
    const double length_squared = std::max(way.x * way.x + way.y * way.y, 1e-12);
    paint_near(image, {std::min(from.x, to.x), std::min(from.y, to.y)},
               {std::max(from.x, to.x), std::max(from.y, to.y)}, thickness / 2, color, opacity,
               [&](double x, double y) {
                   const double ahead = (x - from.x) * way.x + (y - from.y) * way.y;
                   const double share = std::clamp(ahead / length_squared, 0.0, 1.0);
                   return hypotenuse(x - from.x - share * way.x, y - from.y - share * way.y);
               });
}

}  // namespace ringfall
