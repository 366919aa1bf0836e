#pragma once

#include <functional>
#include <vector>

#include "core/vec.hpp"

namespace ringfall::island {

using Route = std::vector<Vec2>;

// Finds cheap courses for rivers and roads over a coarse grid of tolls.
class Router {
public:
    static constexpr int usual_toll = 10;

    Router(Vec2 size, Length spacing, const std::function<int(Vec2)>& toll_at);

    // From one point on the map to another, through grid points.
    Route find(Vec2 from, Vec2 to);

    // Makes later routes join this one rather than run beside it.
    void favour(const Route& route);

private:
    struct Node {
        std::int32_t toll = 0;
        std::int32_t search = 0;  // the last one that reached this node
        std::int32_t cost = 0;
        std::int32_t previous = 0;
        bool settled = false;
    };

    int node_near(Vec2 point) const;
    Vec2 position_of(int node) const;
    void search(int start, int goal);

    Length spacing_;
    int columns_;
    int rows_;
    std::int32_t searches_ = 0;
    std::vector<Node> nodes_;
};

// With its corners rounded and twice as many points. The ends stay.
Route rounded(const Route& route);

}  // namespace ringfall::island
