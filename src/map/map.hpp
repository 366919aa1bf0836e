#pragma once

#include <algorithm>
#include <optional>

#include "core/id_set.hpp"
#include "map/layers.hpp"
#include "map/regions.hpp"
#include "map/skyline.hpp"

namespace ringfall {

// Rise over run. Ground is slower from the first, and a cliff beyond the second.
inline constexpr Ratio easy_slope = percent(20);
inline constexpr Ratio cliff_slope = percent(100);

// The static world: built once, then shared read-only by all matches and threads.
class Map {
public:
    explicit Map(MapLayers layers);

    const MapLayers& layers() const { return layers_; }
    const Regions& regions() const { return regions_; }
    const Skyline& skyline() const { return skyline_; }
    Vec2 size() const { return layers_.size; }
    Length cell_size() const { return layers_.cell_size; }
    int columns() const { return layers_.columns; }
    int rows() const { return layers_.rows; }

    bool contains(Vec2 point) const { return point == clamp(point); }
    bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.column) < static_cast<unsigned>(columns()) &&
               static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows());
    }
    [[gnu::always_inline]] Vec2 clamp(Vec2 point) const {
        return {std::clamp(point.x, 0, size().x), std::clamp(point.y, 0, size().y)};
    }

    // A point off the map counts to the nearest cell.
    [[gnu::always_inline]] Cell cell_at(Vec2 point) const {
        return {per_cell_(std::clamp(point.x, 0, size().x - 1)),
                per_cell_(std::clamp(point.y, 0, size().y - 1))};
    }
    Vec2 corner_of(Cell cell) const { return {cell.column * cell_size(), cell.row * cell_size()}; }
    Vec2 center_of(Cell cell) const {
        return clamp(corner_of(cell) + Vec2{cell_size() / 2, cell_size() / 2});
    }
    int index_of(Cell cell) const { return cell.row * columns() + cell.column; }

    // These take cells on the map. The cost includes the slope; for evenness, see evenness.hpp.
    Terrain terrain(Cell cell) const { return layers_.terrain[index_of(cell)]; }
    Cost cost(Cell cell) const { return costs_[index_of(cell)]; }
    int evenness(Cell cell) const { return evenness_[index_of(cell)] & ~open_around; }
    Region region_at(Cell cell) const {
        return mainland_.has(index_of(cell)) ? regions_.mainland() : regions_.at(cell);
    }

    std::span<const Cost> costs() const { return costs_; }

    bool walkable(Cell cell) const { return contains(cell) && cost(cell) != impassable; }

    // Ground of such a cost can be walked on and is in no house, so it needs no closer look.
    bool is_open(Cost cost) const { return static_cast<Cost>(cost - 1) < dearest_open_; }
    bool all_open(Cell first, Cell last) const;  // of a box on the map
    // Whether it and the eight around it are whole and open.
    bool is_open_around(Cell cell) const { return (evenness_[index_of(cell)] & open_around) != 0; }

    bool has_walls() const { return !layers_.walls.empty(); }
    CellWalls walls_of(Cell cell) const {
        return has_walls() ? layers_.walls[index_of(cell)] : no_walls;
    }
    // Of a square of Slab::cells, on a map that has walls.
    bool block_has_walls(Cell block) const {
        return walled_blocks_.has(block.row * block_columns_ + block.column);
    }

    bool on_mainland(Vec2 point) const {
        return contains(point) && mainland_.has(index_of(cell_at(point)));
    }

    // Interpolated between cell centres.
    Length ground_height(Vec2 point) const;
    Vec3 above_ground(Vec2 point, Length height) const {
        return at_height(point, ground_height(point) + height);
    }

    // Starts loading what will be asked about this place. A map is far larger than a cache.
    // It must be inlined, or GCC finds that it has no effect and drops the call.
    [[gnu::always_inline]] void prefetch_walk(Vec2 point) const {
        const int at = index_of(cell_at(point));
        __builtin_prefetch(&costs_[at]);
        __builtin_prefetch(&evenness_[at]);
    }

    // The point itself if it is in the region, or else the centre of the region's nearest cell.
    std::optional<Vec2> nearest_in(Region region, Vec2 point) const;

private:
    static constexpr std::uint8_t open_around = 0x80;  // a flag that shares the byte of evenness

    void note_walls();
    void note_open_ground();

    MapLayers layers_;
    Divider per_cell_;
    std::int64_t cells_per_length_;  // in 2^44ths
    std::vector<Cost> costs_;
    std::vector<std::uint8_t> evenness_;
    IdSet mainland_;  // of cells
    Regions regions_;
    Skyline skyline_;
    Cost dearest_open_;
    int block_columns_;
    IdSet walled_blocks_;
};

// Terrain and slope together, row by row.
std::vector<Cost> walking_costs(const MapLayers& layers);

}  // namespace ringfall
