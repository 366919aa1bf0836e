#include "map/floor_plan.hpp"

#include <map>
#include <numeric>

#include "core/random.hpp"
#include "map/map.hpp"

namespace ringfall {
namespace {

constexpr Length widest_room = metres(8);
constexpr Length outer_wall_per_door = metres(28);
constexpr Ratio window_share = percent(40);  // of outer walls

// Which things are connected so far.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    // False if they were connected already.
    bool join(int a, int b) {
        a = root_of(a);
        b = root_of(b);
        parents_[a] = b;
        return a != b;
    }

private:
    int root_of(int member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    std::vector<int> parents_;
};

struct WallPlace {
    Cell cell;
    CellSide side = 0;
};

class FloorPlanner {
public:
    explicit FloorPlanner(MapLayers& layers)
        : layers_(layers), costs_(walking_costs(layers)), places_(costs_.size(), unplanned) {
        std::vector<Cost> outdoors = costs_;
        for (std::size_t at = 0; at < outdoors.size(); ++at) {
            if (layers.terrain[at] == Terrain::building) outdoors[at] = impassable;
        }
        yards_.emplace(outdoors, layers.columns, layers.rows);
        layers.walls.assign(costs_.size(), no_walls);
    }

    void plan_all() {
        for (int row = 0; row < layers_.rows; ++row) {
            for (int column = 0; column < layers_.columns; ++column) {
                const Cell cell{column, row};
                if (is_indoors(cell) && places_[index_of(cell)] == unplanned) plan_house(cell);
            }
        }
    }

private:
    static constexpr int unplanned = -1;

    int index_of(Cell cell) const { return cell.row * layers_.columns + cell.column; }
    bool is_on_map(Cell cell) const {
        return cell.column >= 0 && cell.column < layers_.columns && cell.row >= 0 &&
               cell.row < layers_.rows;
    }
    bool is_walkable(Cell cell) const {
        return is_on_map(cell) && costs_[index_of(cell)] != impassable;
    }
    bool is_indoors(Cell cell) const {
        return is_walkable(cell) && layers_.terrain[index_of(cell)] == Terrain::building;
    }

    void build(WallPlace place, Edge edge) {
        CellWalls& near = layers_.walls[index_of(place.cell)];
        CellWalls& far = layers_.walls[index_of(beside(place.cell, place.side))];
        near = with_edge(near, place.side, edge);
        far = with_edge(far, opposite(place.side), edge);
    }

    // Among small cells, a door takes several edges along its wall.
    void build_door(WallPlace place) {
        build(place, Edge::door);
        Length width = layers_.cell_size;
        for (const CellSide onward : {(place.side + 1) % 4, (place.side + 3) % 4}) {
            for (Cell cell = beside(place.cell, onward);
                 width < widest_opening && is_indoors(cell) &&
                 is_walkable(beside(cell, place.side)) &&
                 edge_at(layers_.walls[index_of(cell)], place.side) != Edge::open;
                 cell = beside(cell, onward)) {
                build({cell, place.side}, Edge::door);
                width += layers_.cell_size;
            }
        }
    }

    // Fills `cells_`, and notes each one's place in it.
    void find_house(Cell first) {
        cells_.assign(1, first);
        places_[index_of(first)] = 0;
        for (std::size_t done = 0; done < cells_.size(); ++done) {
            for (CellSide side = 0; side < 4; ++side) {
                const Cell next = beside(cells_[done], side);
                if (!is_indoors(next) || places_[index_of(next)] != unplanned) continue;
                places_[index_of(next)] = narrow(std::ssize(cells_));
                cells_.push_back(next);
            }
        }
    }

    // Cuts the house across its longer side, again and again. Returns each cell's room.
    std::vector<int> divide_into_rooms() {
        std::vector<int> rooms(cells_.size());
        std::vector<Cell> sorted = cells_;
        std::vector<std::span<Cell>> parts{sorted};
        for (int room = 0; !parts.empty(); ++room) {
            const std::span<Cell> part = parts.back();
            parts.pop_back();
            const auto extent = [part](int Cell::* axis) {
                const auto [low, high] = std::ranges::minmax(part, {}, axis);
                return std::pair{low.*axis, high.*axis - low.*axis + 1};
            };
            const auto axis = extent(&Cell::column).second >= extent(&Cell::row).second
                                  ? &Cell::column
                                  : &Cell::row;
            const auto [low, count] = extent(axis);
            if (count == 1 || count * layers_.cell_size <= widest_room) {
                for (const Cell cell : part) rooms[places_[index_of(cell)]] = room;
                continue;
            }
            const int least = std::max(1, (count + 1) / 3);
            const int cut = low + random_.between(least, count - least);
            const auto rest =
                std::ranges::stable_partition(part, [&](Cell cell) { return cell.*axis < cut; });
            parts.push_back(part.first(part.size() - rest.size()));
            parts.push_back(part.last(rest.size()));
        }
        return rooms;
    }

    // One door joins each pair of rooms that no other way joins.
    void build_inner_walls() {
        const std::vector<int> rooms = divide_into_rooms();
        DisjointSets connected(cells_.size());
        std::vector<WallPlace> walls;
        for (const Cell cell : cells_) {
            for (const CellSide side : {east_side, south_side}) {
                if (!is_indoors(beside(cell, side))) continue;
                const int here = places_[index_of(cell)];
                const int there = places_[index_of(beside(cell, side))];
                if (rooms[here] == rooms[there]) {
                    connected.join(here, there);
                } else {
                    build(walls.emplace_back(WallPlace{cell, side}), Edge::wall);
                }
            }
        }
        random_.shuffle(std::span(walls));
        for (const WallPlace& wall : walls) {
            if (connected.join(places_[index_of(wall.cell)],
                               places_[index_of(beside(wall.cell, wall.side))]))
                build_door(wall);
        }
    }

    // Each stretch of open ground that touches the house gets a door, and a long wall gets more.
    void build_outer_walls() {
        std::map<Region, std::vector<WallPlace>> walls_by_yard;
        for (const Cell cell : cells_) {
            for (CellSide side = 0; side < 4; ++side) {
                const Cell outside = beside(cell, side);
                if (!is_on_map(outside) || is_indoors(outside)) continue;
                build({cell, side}, random_.chance(window_share) ? Edge::window : Edge::wall);
                if (is_walkable(outside))
                    walls_by_yard[yards_->at(outside)].push_back({cell, side});
            }
        }
        for (auto& [yard, walls] : walls_by_yard) {
            random_.shuffle(std::span(walls));
            const std::int64_t doors = std::clamp<std::int64_t>(
                divide_rounded(std::ssize(walls) * layers_.cell_size, outer_wall_per_door), 1,
                std::ssize(walls));
            for (const WallPlace& wall : std::span(walls).first(doors)) build_door(wall);
        }
    }

    void plan_house(Cell first) {
        random_ = Random::stream(0, "floor plan", index_of(first));
        find_house(first);
        build_inner_walls();
        build_outer_walls();
    }

    MapLayers& layers_;
    std::vector<Cost> costs_;
    std::optional<Regions> yards_;  // the connected parts of the ground outdoors
    std::vector<int> places_;       // by cell: where it is in its house's `cells_`
    std::vector<Cell> cells_;       // of the house that is being planned
    Random random_;
};

}  // namespace

void add_walls(MapLayers& layers) {
    if (std::ranges::count(layers.terrain, Terrain::building) > 0) FloorPlanner(layers).plan_all();
}

}  // namespace ringfall
