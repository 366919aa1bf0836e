#include "nav/exact.hpp"

namespace ringfall {
namespace {

Cost cheapest_ground(const Map& map) {
    Cost cheapest = 255;
    for (const Cost cost : map.costs()) {
        if (cost != impassable) cheapest = std::min(cheapest, cost);
    }
    return cheapest;
}

}  // namespace

ExactSearch::ExactSearch(const Map& map)
    : map_(&map), jumps_(map), cheapest_(cheapest_ground(map)), nodes_(map.costs().size()) {}

bool ExactSearch::find(Cell from, Cell to, Path& path) {
    path.cost = 0;
    path.cells.clear();
    if (!connected(*map_, from, to)) return false;
    if (++search_ == 0) {
        std::ranges::fill(nodes_, Node{});
        search_ = 1;
    }
    goal_ = to;
    open_.clear();
    nodes_[map_->index_of(from)] = {.search = search_};
    enqueue({from, map_->index_of(from)});
    const int goal = map_->index_of(to);
    for (int at = open_.pop().node; at != goal; at = open_.pop().node) {
        Node& node = nodes_[at];
        if (!node.open) continue;
        node.open = false;
        expand({{at % map_->columns(), at / map_->columns()}, at, node.cost});
    }
    trace_back(path);
    return true;
}

void ExactSearch::expand(const Place& place) {
    const Node& node = nodes_[place.index];
    if (node.steps == 0 || jumps_.mixed(place.index)) {
        for (Direction direction = 0; direction < direction_count; direction += 2) {
            go_straight(place, direction);
            go_diagonally(place, direction + 1);
        }
        return;
    }
    // Only straight jumps end on the open list among ground of one cost.
    const Direction arrival = node.arrival;
    go_straight(place, arrival);
    for (const int hand : {-1, 1}) {
        if (!jumps_.opens(place.index, arrival, turned(arrival, 2 * hand))) continue;
        go_straight(place, turned(arrival, 2 * hand));
        go_diagonally(place, turned(arrival, hand));
    }
}

void ExactSearch::go_straight(const Place& place, Direction direction) {
    const Jump jump = jumps_.from(place.index, direction);
    const int to_goal = steps_between(place.cell, goal_);
    const bool meets_goal =
        to_goal <= jump.steps && stepped(place.cell, direction, to_goal) == goal_;
    if (!meets_goal && !jump.to_turn) return;
    Place next = place;
    if (advance(next, direction, meets_goal ? to_goal : jump.steps)) enqueue(next);
}

// The stops along a diagonal only branch into straight jumps, so they skip the open list.
void ExactSearch::go_diagonally(Place place, Direction direction) {
    const Cell heading = step_offsets[direction];
    while (true) {
        const Jump jump = jumps_.from(place.index, direction);
        const int to_goal_line = std::min((goal_.column - place.cell.column) * heading.column,
                                          (goal_.row - place.cell.row) * heading.row);
        const bool meets_line = to_goal_line > 0 && to_goal_line <= jump.steps;
        if (!meets_line && !jump.to_turn) return;
        if (!advance(place, direction, meets_line ? to_goal_line : jump.steps)) return;
        if (place.cell == goal_ || jumps_.mixed(place.index)) break;
        go_straight(place, turned(direction, -1));
        go_straight(place, turned(direction, 1));
    }
    enqueue(place);
}

// Moves the place. False if the new cell has been reached as cheaply before.
bool ExactSearch::advance(Place& place, Direction direction, int steps) {
    place.cell = stepped(place.cell, direction, steps);
    place.index += jumps_.offset(direction) * steps;
    place.cost += (is_diagonal(direction) ? exact_diagonal : exact_straight) * steps *
                  map_->costs()[place.index];
    Node& node = nodes_[place.index];
    if (node.search == search_ && node.cost <= place.cost) return false;
    node = {place.cost, search_, static_cast<std::uint8_t>(direction),
            static_cast<std::uint8_t>(steps)};
    return true;
}

// The guess is the octile distance over the map's cheapest ground, so it is never too high.
void ExactSearch::enqueue(const Place& place) {
    nodes_[place.index].open = true;
    const std::int64_t guess =
        octile(place.cell, goal_, exact_straight, exact_diagonal) * cheapest_;
    open_.push(place.cost + guess, place.index);
}

void ExactSearch::trace_back(Path& path) const {
    Cell cell = goal_;
    const Node* node = &nodes_[map_->index_of(cell)];
    path.cost = reported_cost(node->cost);
    for (; node->steps != 0; node = &nodes_[map_->index_of(cell)]) {
        for (int step = 0; step < node->steps; ++step) {
            path.cells.push_back(cell);
            cell = stepped(cell, node->arrival, -1);
        }
    }
    path.cells.push_back(cell);
    std::ranges::reverse(path.cells);
}

}  // namespace ringfall
