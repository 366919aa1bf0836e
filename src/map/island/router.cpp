#include "map/island/router.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ringfall::island {

Router::Router(Vec2 size, Length spacing, const std::function<int(Vec2)>& toll_at)
    : spacing_(spacing),
      columns_(size.x / spacing + 1),
      rows_(size.y / spacing + 1),
      nodes_(static_cast<std::size_t>(columns_) * rows_) {
    for (int node = 0; node < std::ssize(nodes_); ++node) {
        nodes_[node].toll = toll_at(position_of(node));
    }
}

int Router::node_near(Vec2 point) const {
    return std::clamp(scale(point.y, 1, spacing_), 0, rows_ - 1) * columns_ +
           std::clamp(scale(point.x, 1, spacing_), 0, columns_ - 1);
}

Vec2 Router::position_of(int node) const {
    return {node % columns_ * spacing_, node / columns_ * spacing_};
}

// A* whose estimate may be too high: a believable route will do, and comes sooner.
void Router::search(int start, int goal) {
    constexpr int straight = 10;
    constexpr int diagonal = 14;
    const Vec2 target{goal % columns_ * straight, goal / columns_ * straight};
    nodes_[start] = {nodes_[start].toll, ++searches_, 0, start, false};
    std::set<std::pair<std::int32_t, int>> open{{0, start}};
    while (open.begin()->second != goal) {
        const int here = open.extract(open.begin()).value().second;
        if (std::exchange(nodes_[here].settled, true)) continue;
        const int x = here % columns_;
        const int y = here / columns_;
        for (int row = std::max(y - 1, 0); row <= std::min(y + 1, rows_ - 1); ++row) {
            for (int column = std::max(x - 1, 0); column <= std::min(x + 1, columns_ - 1);
                 ++column) {
                Node& next = nodes_[row * columns_ + column];
                const int step = column == x || row == y ? straight : diagonal;
                const std::int32_t cost = nodes_[here].cost + step * next.toll;
                if (next.search == searches_ && (next.settled || next.cost <= cost)) continue;
                next = {next.toll, searches_, cost, here, false};
                const int left = distance({column * straight, row * straight}, target);
                open.emplace(cost + left * usual_toll, row * columns_ + column);
            }
        }
    }
}

Route Router::find(Vec2 from, Vec2 to) {
    const int first = node_near(from);
    const int last = node_near(to);
    search(last, first);
    Route route{from};
    for (int node = nodes_[first].previous; node != last; node = nodes_[node].previous) {
        route.push_back(position_of(node));
    }
    route.push_back(to);
    return route;
}

void Router::favour(const Route& route) {
    for (const Vec2 point : route) nodes_[node_near(point)].toll = usual_toll * 7 / 10;
}

Route rounded(const Route& route) {
    Route eased = route;
    for (std::size_t i = 1; i + 1 < route.size(); ++i) {
        eased[i] = scale(route[i - 1] + route[i] + route[i + 1], 1, 3);
    }
    Route cut{route.front()};
    for (std::size_t i = 0; i + 1 < eased.size(); ++i) {
        const Vec2 quarter = scale(eased[i + 1] - eased[i], 1, 4);
        cut.insert(cut.end(), {eased[i] + quarter, eased[i + 1] - quarter});
    }
    cut.push_back(route.back());
    return cut;
}

}  // namespace ringfall::island
