#include "modes/tanks/walls.hpp"

#include "engine/small_mode/boxes.hpp"
#include "map/ray.hpp"

namespace ringfall::tanks {

Walls::Walls(const Map& map) : map_(&map) {
    if (std::ranges::find(map.costs(), impassable) == map.costs().end()) return;
    const std::size_t width = map.columns() + 1;
    sums_.resize(width * (map.rows() + 1));
    for (int row = 0; row < map.rows(); ++row) {
        std::int32_t in_row = 0;
        for (int column = 0; column < map.columns(); ++column) {
            in_row += map.walkable({column, row}) ? 0 : 1;
            sums_[(row + 1) * width + column + 1] = sums_[row * width + column + 1] + in_row;
        }
    }
}

bool Walls::clear(Vec2 low, Vec2 high) const {
    if (low.x < 0 || low.y < 0 || high.x > map_->size().x || high.y > map_->size().y) return false;
    if (sums_.empty() || low.x == high.x || low.y == high.y) return true;
    const Cell first = map_->cell_at(low);
    const Cell last = map_->cell_at(high - Vec2{1, 1});
    const std::size_t width = map_->columns() + 1;
    const std::int32_t* above = &sums_[first.row * width];
    const std::int32_t* below = &sums_[(last.row + 1) * width];
    return below[last.column + 1] - below[first.column] ==
           above[last.column + 1] - above[first.column];
}

[[gnu::flatten]] bool Walls::allow(Vec2 center, Length radius, Move move, Length stride) const {
    const Vec2 low = center - Vec2{radius, radius};
    const Vec2 high = center + Vec2{radius, radius};
    // A tank put over the edge may still go along it.
    const Vec2 first = map_->clamp(low);
    const Vec2 last = map_->clamp(high);
    switch (move) {
        case Move::up: return clear({first.x, low.y - stride}, {last.x, low.y});
        case Move::down: return clear({first.x, high.y}, {last.x, high.y + stride});
        case Move::left: return clear({low.x - stride, first.y}, {low.x, last.y});
        case Move::right: return clear({high.x, first.y}, {high.x + stride, last.y});
        default: return true;
    }
}

[[gnu::flatten]] MoveSet Walls::open_moves(Vec2 center, Length radius, Length stride) const {
    if (fits(center, radius + stride)) return every_move;
    const auto if_open = [&](Move move) {
        return allow(center, radius, move, stride) ? only(move) : 0;
    };
    return static_cast<MoveSet>(only(Move::stay) | if_open(Move::up) | if_open(Move::down) |
                                if_open(Move::left) | if_open(Move::right));
}

Vec2 Walls::line_of_fire(Vec2 from, Vec2 to) const {
    const Map& map = *map_;
    const auto blocked = [&](Cell cell) {
        return map.contains(cell) && map.terrain(cell) == Terrain::blocked;
    };
    const Ray ray(at_height(from, 0), at_height(to, 0));
    const Share edge =
        ray.y.clip(ray.x.clip({0, whole_way}, 0, map.size().x), 0, map.size().y).leave;
    // With no wall near its way, the cost need not grow with the map.
    const Vec2 end = map.clamp(ray.at(edge).xy());
    const Box near = box_around(from, end, 2);
    if (clear(map.clamp(near.low), map.clamp(near.high))) return end;
    Share reach = 0;
    for (GridWalk walk(ray, map.cell_at(from), map.cell_size());
         reach < edge && !blocked(walk.square()); walk.advance()) {
        reach = std::min(walk.exit(), edge);
        if (walk.exits_by_corner() &&
            (blocked(walk.beside_in_row()) || blocked(walk.beside_in_column()))) {
            break;
        }
    }
    return map.clamp(ray.at(reach).xy());
}

}  // namespace ringfall::tanks
