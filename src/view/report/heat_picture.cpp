#include "view/report/heat_picture.hpp"

#include <array>

#include <fmt/format.h>

#include "io/text.hpp"
#include "view/map_picture.hpp"
#include "view/palette.hpp"
#include "view/report/markup.hpp"

namespace ringfall::report {
namespace {

constexpr Color heat_ground = palette("heatGround");
constexpr std::array<Color, 5> heat_ramp{palette("heat0"), palette("heat1"), palette("heat2"),
                                         palette("heat3"), palette("heat4")};

Color heat_color(double level) {
    const double at = std::clamp(level, 0.0, 0.999) * (heat_ramp.size() - 1);
    const auto below = static_cast<std::size_t>(at);
    return blend(heat_ramp[below], heat_ramp[below + 1], at - std::floor(at));
}

Image heat_backdrop(const lab::Heat& heat, const Map* map, int long_side) {
    if (map == nullptr) {
        const auto side = [&](int cells) {
            return std::max(1, cells * long_side / lab::Heat::long_side);
        };
        return {side(heat.columns()), side(heat.rows()), heat_ground};
    }
    Image image = draw_map(*map, long_side);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.at(x, y) = blend(image.at(x, y), heat_ground, 0.6);
    }
    return image;
}

// Each square's count spread over the pixels as a bell, which is wider where counts are few.
std::vector<double> heat_density(const lab::Heat& heat, int width, int height) {
    const double cell = static_cast<double>(std::max(width, height)) / lab::Heat::long_side;
    const double spread =
        cell * std::clamp(6 / std::pow(static_cast<double>(heat.total()), 0.2), 0.7, 2.0);
    const int reach = static_cast<int>(3 * spread) + 1;
    std::vector<double> density(static_cast<std::size_t>(width) * height);
    for (int row = 0; row < heat.rows(); ++row) {
        for (int column = 0; column < heat.columns(); ++column) {
            const auto count = static_cast<double>(heat.at(column, row));
            if (count == 0) continue;
            const int middle_x = static_cast<int>((column + 0.5) * cell);
            const int middle_y = static_cast<int>((row + 0.5) * cell);
            for (int y = std::max(0, middle_y - reach); y < std::min(height, middle_y + reach);
                 ++y) {
                for (int x = std::max(0, middle_x - reach); x < std::min(width, middle_x + reach);
                     ++x) {
                    const double dx = (x + 0.5 - (column + 0.5) * cell) / spread;
                    const double dy = (y + 0.5 - (row + 0.5) * cell) / spread;
                    density[y * width + x] += count * std::exp(-(dx * dx + dy * dy) / 2);
                }
            }
        }
    }
    return density;
}

}  // namespace

Image draw_heat(const lab::Heat& heat, const Map* map, int pixels_on_long_side) {
    Image image = heat_backdrop(heat, map, pixels_on_long_side);
    if (heat.total() == 0) return image;
    const std::vector<double> density = heat_density(heat, image.width(), image.height());
    const double peak = std::max(std::ranges::max(density), 1e-9);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            // The root keeps the countryside visible beside a crowded town.
            const double level = std::sqrt(density[y * image.width() + x] / peak);
            image.at(x, y) = blend(image.at(x, y), heat_color(level), std::min(0.92, level * 3));
        }
    }
    return image;
}

std::string heat_html(const lab::Heat& heat, const Map* map, std::span<const Place> places) {
    constexpr std::size_t most_places = 40;
    constexpr double margin = 16;  // pixels, which keep a number on the picture
    const Image image = draw_heat(heat, map, 512);
    std::string svg = fmt::format(R"(<image width="{}" height="{}" href="{}"/>)", image.width(),
                                  image.height(), png_uri(image));
    std::vector<std::string> key;
    for (const Place& place : places.first(std::min(places.size(), most_places))) {
        const ImagePoint at = on_picture(image, *map, place.center);
        key.push_back(fmt::format("{}\u00a0{}", key.size() + 1, place.name));
        svg += fmt::format(R"(<text class="town" x="{:.0f}" y="{:.0f}">{}</text>)",
                           std::max(margin, std::min<double>(at.x, image.width() - margin)),
                           std::max(margin, std::min<double>(at.y, image.height() - margin)) + 8,
                           key.size());
    }
    if (places.size() > most_places)
        key.push_back(fmt::format("and {} without a number", places.size() - most_places));
    return fmt::format(
               R"(<svg class="map" viewBox="0 0 {} {}" role="img" aria-label="A heat map">)",
               image.width(), image.height()) +
           svg + "</svg>\n" + paragraph(joined(key));
}

}  // namespace ringfall::report
