#include "map/import/tiled/painter.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/warnings.hpp"
#include "map/import/tiled/canvas.hpp"
#include "map/import/tiled/place_reader.hpp"
#include "map/import/tiled/roles.hpp"

namespace ringfall::tiled {
namespace {

// Calls visit(Cell, id with its flip bits) for each tile, in Tiled's coordinates.
template <class Visit>
void for_each_tile(const Layer& layer, Visit visit) {
    for (const Chunk& chunk : layer.chunks) {
        const std::vector<std::uint32_t> ids = tiles_of(chunk);
        for (int row = 0; row < chunk.rows; ++row) {
            for (int column = 0; column < chunk.columns; ++column) {
                const std::uint32_t id = ids[row * chunk.columns + column];
                if ((id & max_tile_id) != 0)
                    visit(Cell{chunk.column + column, chunk.row + row}, id);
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
    if (!document.infinite) return {flat_layers(document.columns, document.rows, cell_size), {}};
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

// What becomes of one tile or object.
struct Paint {
    std::optional<Terrain> body;
    std::optional<Terrain> collisions;  // of its tile's collision shapes
    bool spawns = false;
    bool loot = false;
};

// The things on one layer that were drawn in vain.
struct Misses {
    int count = 0;
    std::string first;

    void add(std::string_view what, Point place, std::string_view reason) {
        if (count++ == 0)
            first = fmt::format("{} at tile ({:g}, {:g}) {}", what, place.x, place.y, reason);
    }
};

class Painter {
public:
    Painter(const Document& document, const ImportOptions& options)
        : document_(document),
          options_(options),
          guessing_(options.layers.empty() && options.tiles.empty()),
          canvas_(blank_canvas(document, options.cell_size)) {
        std::ranges::fill(canvas_.map.terrain, options.ground);
        canvas_.walls_stay = guessing_ && options.ground != Terrain::blocked;
    }

    void paint_layer(const Layer& layer, const Role& role) {
        misses_ = {};
        drawn_ = used_ = 0;
        for_each_tile(layer, [&](Cell cell, std::uint32_t id) { paint_tile(cell, id, role); });
        for (const Object& object : layer.objects) paint_object(object, role);
        if (role.places) read_places(layer, canvas_);
        const std::string name = excerpt(layer.path);
        if (misses_.count > 0) {
            warn(fmt::format("layer {}: {}{}", name, misses_.first,
                             misses_.count > 1
                                 ? fmt::format("; {} more paint nothing", misses_.count - 1)
                                 : ""));
        }
        if (layer.is_image && role.terrain)
            warn(fmt::format("layer {} is an image, which paints nothing", name));
        if (drawn_ > 0 && used_ == 0 && !role.terrain && !role.annotates)
            unused_layers_.push_back(&layer);
    }

    MapLayers finish() {
        for (const auto& [id, terrain] : options_.tiles) {
            if (!named_tiles_met_.contains(id))
                warn(fmt::format("'tiles' names the id {}, which is drawn nowhere", id));
        }
        const MapLayers& map = canvas_.map;
        const bool has_points = !map.spawn_points.empty() || !map.loot_points.empty();
        if (!painted_ && (!has_points || !unused_layers_.empty())) {
            warn_of_open_ground();
        } else if (guessing_ && std::ranges::count(map.terrain, Terrain::blocked) == 0) {
            warn_of_likely_walls();
        }
        return std::move(canvas_.map);
    }

private:
    // The key `tiles` wins over what the tile or object says of itself, and that over its layer.
    Paint paint_for(const Role& role, const Meaning& own, std::uint32_t id, bool has_collisions) {
        Paint paint{.body = role.terrain, .spawns = role.spawns, .loot = role.loot};
        if (role.annotates && !role.terrain) return paint;
        paint.spawns |= own.spawns && options_.spawn_layer.empty();
        paint.loot |= own.loot && options_.loot_layer.empty();
        if (const auto named = options_.tiles.find(id); named != options_.tiles.end()) {
            named_tiles_met_.insert(id);
            paint.body = named->second;
            return paint;
        }
        // A class such as "building" or "grass" does not open what a layer for walls blocks.
        if (own.terrain && (role.terrain != Terrain::blocked || own.collides == false))
            paint.body = own.terrain;
        const Terrain barrier = paint.body == Terrain::water ? Terrain::water : Terrain::blocked;
        if (own.collides == false) {
            if (paint.body == Terrain::blocked) paint.body.reset();
        } else if (has_collisions) {
            paint.collisions = barrier;
            if (paint.body == Terrain::blocked) paint.body.reset();
        } else if (own.collides) {
            paint.body = barrier;
        }
        return paint;
    }

    bool paint_figure(const Figure& figure, const Paint& paint) {
        bool painted = paint.body && canvas_.paint(figure.body, *paint.body);
        for (const Shape& shape : figure.collisions)
            painted = (paint.collisions && canvas_.paint(shape, *paint.collisions)) || painted;
        return painted;
    }

    void paint_tile(Cell cell, std::uint32_t id, const Role& role) {
        const auto [tileset, tile, plain_id] = document_.assets->tile(id);
        const Paint paint = paint_for(role, tile->meaning, plain_id, !tile->collisions.empty());
        const Point grid = document_.grid;
        const Point box = tileset->fits_grid ? grid : tile->size;
        const Point place{static_cast<double>(cell.column), static_cast<double>(cell.row)};
        // Nearly all tiles lie within their cell, and need no geometry.
        const bool square = grid.x == grid.y || (id & flipped_diagonally) == 0;
        const bool within_cell = square && box.x <= grid.x && box.y <= grid.y &&
                                 tileset->offset == Point{} &&
                                 !(paint.collisions && tile->overhangs);
        const std::optional<Terrain> terrain = paint.collisions ? paint.collisions : paint.body;
        bool painted = false;
        if (terrain && within_cell) {
            painted = canvas_.paint(cell, *terrain);
        } else if (terrain) {
            Figure figure = figure_of(*tileset, *tile, box, id);
            figure.for_each_shape([&](Shape& shape) {
                canvas_.add_work(std::ssize(shape.corners));
                // A tile stands on the bottom-left corner of its cell.
                for (Point& corner : shape.corners)
                    corner = place + (corner + Point{0, grid.y - box.y}) / grid;
            });
            painted = paint_figure(figure, paint);
        }
        if (!painted && (role.terrain || terrain)) {
            misses_.add("a tile", place,
                        terrain ? "covers no cell of the map" : "is marked as open");
        }
        const Point center = place + Point{0.5, 0.5};
        conclude(paint, painted,
                 canvas_.position_of(center) ? std::optional(center) : std::nullopt);
    }

    void paint_object(const Object& object, const Role& role) {
        // Its name can make it a point, but "Forest" is more often a label than a terrain.
        const Meaning named = meaning_of_word(keyword_of(object.name));
        Meaning own = object.meaning;
        own.spawns |= named.spawns && !role.loot;
        own.loot |= named.loot && !role.spawns;
        const Paint paint = paint_for(role, own, object.tile_id, !object.figure.collisions.empty());
        const bool painted = paint_figure(object.figure, paint);
        const Shape& body = object.figure.body;
        const bool has_terrain = paint.body || paint.collisions;
        if (!painted && (role.terrain || has_terrain) && !paint.spawns && !paint.loot) {
            misses_.add(object.name.empty() ? "an object" : "the object " + excerpt(object.name),
                        body.center(), has_terrain ? reason_for_miss(body) : "is marked as open");
        }
        conclude(paint, painted, body.center());
    }

    std::string_view reason_for_miss(const Shape& shape) const {
        if (shape.kind == Shape::Kind::label) return "is a text, which paints nothing";
        if (shape.kind == Shape::Kind::point) return "has no size, so it paints nothing";
        if (!canvas_.position_of(shape.center())) return "is off the map, so it paints nothing";
        if (shape.kind == Shape::Kind::line) return "is a line, which paints only walls and water";
        return "holds no cell's centre, so it paints nothing";
    }

    void conclude(const Paint& paint, bool painted, std::optional<Point> center) {
        ++drawn_;
        painted_ |= painted;
        if (painted || paint.spawns || paint.loot) ++used_;
        if (paint.spawns && center) mark(*center, canvas_.map.spawn_points, options_.spawn_layer);
        if (paint.loot && center) mark(*center, canvas_.map.loot_points, options_.loot_layer);
    }

    // A point off the map is an error in a layer that the user named.
    void mark(Point place, std::vector<Vec2>& points, const std::string& named_layer) {
        const std::optional<Vec2> position = canvas_.position_of(place);
        if (!position && !named_layer.empty())
            fail("the object at tile ({:.1f}, {:.1f}) is off the map", place.x, place.y);
        if (!position) return misses_.add("a point", place, "is off the map, so it is left out");
        if (points.size() == max_map_points)
            fail("found more than the {} points allowed", max_map_points);
        points.push_back(*position);
    }

    void warn_of_open_ground() const {
        constexpr std::size_t most_named = 12;
        std::string names;
        for (std::size_t i = 0; i < std::min(unused_layers_.size(), most_named); ++i)
            names += (i == 0 ? "; say in map.layers or map.tiles what is on " : ", ") +
                     excerpt(unused_layers_[i]->path);
        warn(fmt::format("no terrain was recognised, so the whole map is {}{}",
                         kind_of(options_.ground).name, names));
    }

    void warn_of_likely_walls() const {
        for (const Layer* layer : unused_layers_) {
            const std::string word = keyword_of(layer->name);
            const auto is_in_name = [&](const char* part) {
                return word.find(part) != std::string::npos;
            };
            if (std::ranges::none_of(std::array{"colli", "wall", "obstacle", "block", "solid"},
                                     is_in_name))
                continue;
            warn(fmt::format("layer {} blocks nothing; if it should, say so in map.layers",
                             excerpt(layer->path)));
        }
    }

    const Document& document_;
    const ImportOptions& options_;
    bool guessing_;
    Canvas canvas_;
    bool painted_ = false;
    std::set<std::uint32_t> named_tiles_met_;
    std::vector<const Layer*> unused_layers_;

    // Of the layer in hand.
    Misses misses_;
    int drawn_ = 0;
    int used_ = 0;
};

}  // namespace

MapLayers paint_map(const Document& document, const ImportOptions& options) {
    const std::vector<Role> roles = roles_of(document.layers, options);
    std::int64_t tile_count = 0;
    for (const Layer& layer : document.layers) {
        for (const Chunk& chunk : layer.chunks) tile_count += Area{chunk.columns} * chunk.rows;
    }
    check_work(tile_count);

    Painter painter(document, options);
    for_each_layer(document, [&](const Layer& layer, std::size_t index) {
        painter.paint_layer(layer, roles[index]);
    });
    return painter.finish();
}

}  // namespace ringfall::tiled
