#pragma once

#include "map/import/import.hpp"
#include "map/import/tiled/tileset.hpp"

namespace ringfall::tiled {

struct TileReference {
    const Tileset* tileset = nullptr;
    const Tile* tile = nullptr;
    std::uint32_t id = 0;  // the map's global id, without flips; 0 if the map has none for it
};

struct Template {
    Json object;  // only the members that give its name and its shape
    Meaning meaning;
    TileReference tile;  // if the object is a tile
};

// The tilesets and templates of a map, in it or in files of their own. One that cannot be read gets
// a warning; its tiles then count as plain ones of the grid's size.
class Assets {
public:
    Assets(const Json& map, Point grid, LinkedFileReader read_linked);
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;

    // The id may have flip bits.
    TileReference tile(std::uint32_t global_id) const;

    // Null if it cannot be read.
    const Template* find_template(const std::string& name);

private:
    Json read_asset(const std::string& path, const char* type);
    const Tileset& tileset_in_file(const std::string& path);
    Template read_template(const std::string& path);

    Point grid_;
    LinkedFileReader read_linked_;
    std::size_t bytes_read_ = 0;
    Tileset plain_;
    std::map<std::uint32_t, Tileset> embedded_;  // by first global id
    std::map<std::string, Tileset> linked_;      // by path from the map's folder
    std::map<std::uint32_t, const Tileset*> by_first_id_;
    std::map<std::string, std::optional<Template>> templates_;  // by path too
};

}  // namespace ringfall::tiled
