#include "view/map_picture.hpp"

#include <array>
#include <cmath>

#include "core/error.hpp"
#include "map/walls.hpp"
#include "view/palette.hpp"

namespace ringfall {
namespace {

constexpr std::array<Color, terrain_kinds.size()> terrain_colors{{
    palette("plain"),
    palette("grass"),
    palette("building"),
    palette("road"),
    palette("blocked"),
    palette("water"),
    palette("forest"),
}};

// From -1 (facing away from the light) through 0 (level) to 1.
double light_on(const Map& map, Cell cell) {
    const auto height = [&](int column, int row) {
        const Cell on_map{std::clamp(column, 0, map.columns() - 1),
                          std::clamp(row, 0, map.rows() - 1)};
        return map.layers().heights[map.index_of(on_map)];
    };
    const auto [x, y] = cell;
    const int steps = height(x + 1, y) - height(x - 1, y) + height(x, y + 1) - height(x, y - 1);
    const double slope = steps * double{height_step} / (2.0 * map.cell_size());
    return slope / (0.45 + std::abs(slope));
}

Color cell_color(const Map& map, Cell cell) {
    const Terrain terrain = map.terrain(cell);
    Color color = color_of(terrain);
    if (map.layers().heights.empty() || terrain == Terrain::water) return color;

    const double altitude = map.layers().heights[map.index_of(cell)] * double{height_step} / one;
    if (terrain == Terrain::plain || terrain == Terrain::grass) {
        color = blend(color, palette("highland"), std::min(altitude / 220, 0.8));
    }
    if (!map.walkable(cell) && terrain != Terrain::blocked) color = palette("cliff");
    const double light = light_on(map, cell);
    return light > 0 ? blend(color, palette("sunlit"), 0.55 * light)
                     : blend(color, palette("shaded"), -0.7 * light);
}

// The cells from `first` up to `end` that one column or row of pixels shows.
struct CellRange {
    int first = 0;
    int end = 0;
};

CellRange cells_under(int pixel, int pixels, Length side, Length cell_size) {
    const auto cells_to = [&](double place) { return place * side / pixels / cell_size; };
    const auto first = static_cast<int>(std::lround(cells_to(pixel)));
    const auto end = static_cast<int>(std::lround(cells_to(pixel + 1)));
    if (cells_to(1) >= 1) return {first, std::max(end, first + 1)};
    const auto middle = static_cast<int>(cells_to(pixel + 0.5));
    return {middle, middle + 1};
}

Color mean_color(const Map& map, CellRange columns, CellRange rows) {
    std::array<std::int64_t, 3> sums{};
    for (int row = rows.first; row < rows.end; ++row) {
        for (int column = columns.first; column < columns.end; ++column) {
            const Color color = cell_color(map, {column, row});
            sums = {sums[0] + color.red, sums[1] + color.green, sums[2] + color.blue};
        }
    }
    const int count = (columns.end - columns.first) * (rows.end - rows.first);
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / count); };
    return {mean(0), mean(1), mean(2)};
}

}  // namespace

Color color_of(Terrain terrain) {
    return terrain_colors[static_cast<std::size_t>(terrain)];
}

ImagePoint on_picture(const Image& picture, const Map& map, Vec2 point) {
    return {static_cast<double>(point.x) * picture.width() / map.size().x,
            static_cast<double>(point.y) * picture.height() / map.size().y};
}

void draw_houses(Image& picture, const Map& map, ImagePoint corner, double zoom) {
    constexpr double least_pixels = 1.5;  // for a metre
    if (!map.has_walls() || zoom * one < least_pixels) return;
    const auto point_under = [&](double x, double y) {
        const auto on_map = [](double coordinate, Length side) {
            return static_cast<Length>(std::clamp<double>(coordinate, -1, side + 1));
        };
        return Vec2{on_map(corner.x + x / zoom, map.size().x),
                    on_map(corner.y + y / zoom, map.size().y)};
    };
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Vec2 point = point_under(x + 0.5, y + 0.5);
            if (map.contains(point) && map.terrain(map.cell_at(point)) == Terrain::building)
                picture.at(x, y) = palette("floor");
        }
    }
    const auto draw = [&](const Box& line, Color color) {
        const auto place = [&](Vec2 point) {
            return ImagePoint{(point.x - corner.x) * zoom, (point.y - corner.y) * zoom};
        };
        draw_line(picture, place(line.low), place(line.high), std::max(1.2, zoom * one / 4), color);
    };
    const Cell first = map.cell_at(point_under(0, 0));
    const Cell last = map.cell_at(point_under(picture.width(), picture.height()));
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const Cell cell{column, row};
            for_each_wall(map, cell, [&](const Box& wall) { draw(wall, palette("wall")); });
            for (const CellSide side : {west_side, north_side}) {
                if (edge_at(map.walls_of(cell), side) != Edge::window) continue;
                const auto [before, after] = jambs_of(map, line_of(map, cell, side));
                draw({before.high, after.low}, palette("window"));
            }
        }
    }
}

Image draw_map(const Map& map, int pixels_on_long_side) {
    if (pixels_on_long_side < 1 || pixels_on_long_side > max_image_side) {
        fail("found a picture {} pixels long; allowed: 1 to {}", pixels_on_long_side,
             max_image_side);
    }
    const Vec2 size = map.size();
    const auto pixels = [&](Length side) {
        return std::max(scale(side, pixels_on_long_side, std::max(size.x, size.y)), 1);
    };
    Image picture(pixels(size.x), pixels(size.y));
    std::vector<CellRange> columns(picture.width());
    for (int x = 0; x < picture.width(); ++x) {
        columns[x] = cells_under(x, picture.width(), size.x, map.cell_size());
    }
    for (int y = 0; y < picture.height(); ++y) {
        const CellRange rows = cells_under(y, picture.height(), size.y, map.cell_size());
        for (int x = 0; x < picture.width(); ++x)
            picture.at(x, y) = mean_color(map, columns[x], rows);
    }
    draw_houses(picture, map, {}, static_cast<double>(picture.width()) / size.x);
    const double radius = std::max(pixels_on_long_side / 250.0, 2.0);
    for (const Vec2 point : map.layers().spawn_points) {
        draw_disc(picture, on_picture(picture, map, point), radius + 1, palette("ink"));
        draw_disc(picture, on_picture(picture, map, point), radius, palette("spawn"));
    }
    return picture;
}

}  // namespace ringfall
