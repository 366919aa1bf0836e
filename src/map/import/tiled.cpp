#include "map/import/tiled.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "map/cell.hpp"
#include "map/import/tiled_roles.hpp"

namespace ringfall::tiled {
namespace {

// A few bytes can describe a full layer, so the work that a file may ask for is bounded.
constexpr std::int64_t max_work = std::int64_t{8} * max_cells_per_side * max_cells_per_side;

// The map under construction, and where its first cell lies among Tiled's tiles.
struct Canvas {
    MapLayers map;
    Cell origin;
    bool walls_stay = false;  // so that a guessed layer never opens a wall below it
    std::int64_t work = 0;

    void paint(Cell cell, Terrain terrain) {
        Terrain& here = map.terrain[cell.row * map.columns + cell.column];
        if (!walls_stay || here != Terrain::blocked) here = terrain;
    }
};

void check_work(std::int64_t tiles) {
    if (tiles > max_work) fail("the layers cover more than the {} tiles allowed in all", max_work);
}

// Calls visit(Cell, id) for each tile, in Tiled's coordinates.
template <class Visit>
void for_each_tile(const Layer& layer, Visit visit) {
    for (const Chunk& chunk : layer.chunks) {
        const std::vector<std::uint32_t> ids = tiles_of(chunk);
        for (int row = 0; row < chunk.rows; ++row) {
            for (int column = 0; column < chunk.columns; ++column) {
                const std::uint32_t id = ids[row * chunk.columns + column];
                if (id != 0) visit(Cell{chunk.column + column, chunk.row + row}, id);
            }
        }
    }
}

template <class Visit>
void for_each_layer(const Document& document, Visit visit) {
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        try {
            visit(document.layers[index], index);
        } catch (const Error& error) {
            fail("layer {}: {}", excerpt(document.layers[index].path), error.what());
        }
    }
}

// An infinite map is cropped to its tiles.
Canvas blank_canvas(const Document& document, Length cell_size) {
    if (!document.infinite) return {flat_layers(document.columns, document.rows, cell_size)};
    Cell low{INT_MAX, INT_MAX};
    Cell high{INT_MIN, INT_MIN};
    for_each_layer(document, [&](const Layer& layer, std::size_t) {
        for_each_tile(layer, [&](Cell cell, std::uint32_t) {
            low = {std::min(low.column, cell.column), std::min(low.row, cell.row)};
            high = {std::max(high.column, cell.column), std::max(high.row, cell.row)};
        });
    });
    if (low.column > high.column) fail("the map is infinite and has no tiles to give it a size");
    return {
        flat_layers(Area{high.column} - low.column + 1, Area{high.row} - low.row + 1, cell_size),
        low};
}

// Paints the cells whose centres are inside the outline.
void paint_outline(Canvas& canvas, std::span<const Point> outline, Terrain terrain) {
    const auto first_center_from = [](double place, int origin, int cells) {
        return static_cast<int>(
            std::clamp(std::ceil(place - origin - 0.5), 0.0, static_cast<double>(cells)));
    };
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
    const int end_row = first_center_from(bottom.y, canvas.origin.row, canvas.map.rows);
    std::vector<bool> crossed;  // an odd number of times, just west of each centre
    for (int row = first_center_from(top.y, canvas.origin.row, canvas.map.rows); row < end_row;
         ++row) {
        const double y = canvas.origin.row + row + 0.5;
        crossed.assign(canvas.map.columns + 1, false);
        int first = canvas.map.columns;
        int end = 0;
        Point from = outline.back();
        for (const Point to : outline) {
            if ((from.y <= y) != (to.y <= y)) {
                const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                const int column = first_center_from(x, canvas.origin.column, canvas.map.columns);
                crossed[column].flip();
                first = std::min(first, column);
                end = std::max(end, column);
            }
            from = to;
        }
        bool inside = false;
        for (int column = first; column < end; ++column) {
            inside = inside != crossed[column];
            if (inside) canvas.paint({column, row}, terrain);
        }
        canvas.work += std::ssize(outline) + std::max(end - first, 0);
        check_work(canvas.work);
    }
}

// A point off the map is a mistake in a layer that the user named, and is left out of a guessed
// one.
void mark(Canvas& canvas, Point place, const Role& role, const ImportOptions& options) {
    MapLayers& map = canvas.map;
    const double x = (place.x - canvas.origin.column) * map.cell_size;
    const double y = (place.y - canvas.origin.row) * map.cell_size;
    const auto add = [&](std::vector<Vec2>& points, const std::string& named_layer) {
        if (x >= 0 && y >= 0 && x <= map.size.x && y <= map.size.y) {
            if (points.size() == max_map_points)
                fail("found more than the {} points allowed", max_map_points);
            points.push_back({narrow(std::lround(x)), narrow(std::lround(y))});
        } else if (!named_layer.empty()) {
            fail("the object at tile ({:.1f}, {:.1f}) is off the map", place.x, place.y);
        }
    };
    if (role.spawns) add(map.spawn_points, options.spawn_layer);
    if (role.loot) add(map.loot_points, options.loot_layer);
}

void paint_layer(Canvas& canvas, const Layer& layer, const Role& role,
                 const ImportOptions& options) {
    for_each_tile(layer, [&](Cell tile, std::uint32_t id) {
        const Cell cell{tile.column - canvas.origin.column, tile.row - canvas.origin.row};
        if (cell.column < 0 || cell.column >= canvas.map.columns) return;
        if (cell.row < 0 || cell.row >= canvas.map.rows) return;
        const auto own = options.tiles.find(id);
        const std::optional<Terrain> terrain =
            own != options.tiles.end() ? own->second : role.terrain;
        if (terrain) canvas.paint(cell, *terrain);
        if (role.spawns || role.loot)
            mark(canvas, {tile.column + 0.5, tile.row + 0.5}, role, options);
    });
    for (const Object& object : layer.objects) {
        if (role.terrain && !object.outline.empty())
            paint_outline(canvas, object.outline, *role.terrain);
        mark(canvas, object.center, role, options);
    }
}

}  // namespace
}  // namespace ringfall::tiled

namespace ringfall {

MapLayers parse_tiled_map(std::string_view text, const ImportOptions& options) {
    using namespace tiled;
    for (const auto& [id, terrain] : options.tiles) {
        if (id == 0 || id > max_tile_id) {
            fail(
                "'tiles': found the id {}; allowed: 1 to {}, without flip bits ('ground' fills "
                "empty cells)",
                id, max_tile_id);
        }
    }
    const Document document = parse_document(text);
    const std::vector<Role> roles = roles_of(document.layers, options);
    std::int64_t tile_count = 0;
    for (const Layer& layer : document.layers) {
        for (const Chunk& chunk : layer.chunks) tile_count += Area{chunk.columns} * chunk.rows;
    }
    check_work(tile_count);

    Canvas canvas = blank_canvas(document, options.cell_size);
    std::ranges::fill(canvas.map.terrain, options.ground);
    canvas.walls_stay =
        options.layers.empty() && options.tiles.empty() && options.ground != Terrain::blocked;
    for_each_layer(document, [&](const Layer& layer, std::size_t index) {
        paint_layer(canvas, layer, roles[index], options);
    });
    return std::move(canvas.map);
}

}  // namespace ringfall
