#include "map/import/tiled/tileset.hpp"

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "map/import/tiled/data.hpp"
#include "map/import/tiled/values.hpp"

namespace ringfall::tiled {
namespace {

// A size needs both sides, each of a pixel or more.
Point size_at(const Json& source, const char* width, const char* height, Point otherwise) {
    const Point size{number_at(source, width), number_at(source, height)};
    return size.x >= 1 && size.y >= 1 ? size : otherwise;
}

Point anchor_named(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return Tileset().anchor;
    const auto share = [&](const char* low, const char* high) {
        if (alignment.find(low) != std::string::npos) return 0.0;
        return alignment.find(high) != std::string::npos ? 1.0 : 0.5;
    };
    return {share("left", "right"), share("top", "bottom")};
}

void read_tile(Tile& tile, const Json& source) {
    // In a collection of images each tile has a size, and may be only a part of its image.
    tile.size =
        size_at(source, "width", "height", size_at(source, "imagewidth", "imageheight", tile.size));
    tile.meaning = read_meaning(source, tile.meaning);
    if (!source.contains("objectgroup")) return;
    for (const Json& object : list_at(source["objectgroup"], "objects")) {
        Shape shape = read_shape(object);
        const bool marker = shape.kind == Shape::Kind::point || shape.kind == Shape::Kind::label;
        if (marker || read_meaning(object).collides == false) continue;
        place_as_object(shape, object);
        for (const Point corner : shape.corners) {
            const Point share = corner / tile.size;
            tile.overhangs |= std::min(share.x, share.y) < 0 || std::max(share.x, share.y) > 1;
        }
        tile.collisions.push_back(std::move(shape));
    }
}

// Before Tiled 1.2, tiles and their properties were two objects with the ids as keys.
void read_tiles(Tileset& tileset, const Json& source, const char* key) {
    if (!source.contains(key)) return;
    const Json& entries = source[key];
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const std::optional<std::uint64_t> id =
            entries.is_object() ? parse_unsigned(entry.key()) : tile_id_at(*entry, "id");
        if (!id || *id > max_tile_id) fail("'{}': found a tile without a valid id", key);
        Tile& tile =
            tileset.tiles.try_emplace(static_cast<std::uint32_t>(*id), tileset.usual).first->second;
        if (key == std::string_view("tiles")) {
            read_tile(tile, *entry);
        } else {
            Json holder;
            holder["properties"] = *entry;
            read_tile(tile, holder);
        }
    }
}

}  // namespace

const Tile& Tileset::tile(std::uint32_t id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? usual : found->second;
}

Tileset read_tileset(const Json& source, Point grid) {
    Tileset tileset{
        .usual = {size_at(source, "tilewidth", "tileheight", grid), read_meaning(source)},
        .anchor = anchor_named(keyword_at(source, "objectalignment")),
        .fits_grid = keyword_at(source, "tilerendersize") == "grid",
        .keeps_aspect = keyword_at(source, "fillmode") == "preserve-aspect-fit"};
    if (source.contains("tileoffset"))
        tileset.offset = {number_at(source["tileoffset"], "x"),
                          number_at(source["tileoffset"], "y")};
    read_tiles(tileset, source, "tiles");
    read_tiles(tileset, source, "tileproperties");
    return tileset;
}

Figure figure_of(const Tileset& tileset, const Tile& tile, Point box, std::uint32_t flips) {
    Point scale = box / tile.size;
    if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    const Point drawn = tile.size * scale;
    const bool diagonal = (flips & flipped_diagonally) != 0;
    // Turned on its side, a tile still stands on the bottom-left corner of its box.
    const Point turned = diagonal ? Point{box.y, box.x} : box;
    const Point shift = tileset.offset * scale + Point{0, box.y - turned.y};
    Figure figure{rectangle_of(tile.size), tile.collisions};
    figure.for_each_shape([&](Shape& shape) {
        for (Point& corner : shape.corners) {
            corner = corner * scale + (box - drawn) / Point{2, 2};
            if (diagonal) corner = {corner.y, corner.x};
            if ((flips & flipped_horizontally) != 0) corner.x = turned.x - corner.x;
            if ((flips & flipped_vertically) != 0) corner.y = turned.y - corner.y;
            corner = corner + shift;
        }
    });
    return figure;
}

}  // namespace ringfall::tiled
