#include "nav/course.hpp"

namespace ringfall {
namespace {

// The cells that a short trip may close before it goes by the gates after all.
constexpr int near_budget = 120;

// A gate that an end of the trip can reach within its block.
struct Exit {
    GateId gate;
    int slot;
    Effort effort;
};

// A side of 17 cells has at most 9 stretches.
using ExitStore = std::array<Exit, 36>;

std::span<const Exit> exits_of(const Atlas& atlas, Cell cell, BlockId home, ExitStore& store) {
    const std::span<const GateId> gates = atlas.gates().of_block(home);
    const Block& block = atlas.block(home);
    std::size_t count = 0;
    for (int slot = 0; slot < static_cast<int>(gates.size()); ++slot) {
        store[count] = {gates[slot], slot, block.effort(cell, slot)};
        count += store[count].effort != Block::no_way ? 1 : 0;
    }
    return {store.data(), count};
}

struct Choice {
    Effort effort = Field::no_way + Block::no_way;
    const Exit* start = nullptr;
    const Exit* end = nullptr;
};

Choice best_start(const Gates& gates, std::span<const Exit> starts, const Field& field) {
    Choice best;
    for (const Exit& start : starts) {
        const Effort onward = field.way(start.gate, gates[start.gate]).effort;
        if (onward == Field::no_way || start.effort + onward >= best.effort) continue;
        best = {start.effort + onward, &start};
    }
    return best;
}

// Near the goal, each gate of its block has a field of its own to compare.
Choice best_ends(const Atlas& atlas, std::span<const Exit> starts, std::span<const Exit> ends) {
    Choice best;
    for (const Exit& end : ends) {
        const Choice choice = best_start(atlas.gates(), starts, atlas.field(0, end.gate));
        const Effort effort = choice.effort + end.effort;
        if (choice.start && (!best.start || effort < best.effort))
            best = {effort, choice.start, &end};
    }
    return best;
}

// Moves `at` toward the field's hub, or until the finer field can take over. Returns the effort.
Effort follow(const Gates& gates, const Field& field, const Field* finer, GateId& at,
              Course& course) {
    const Effort before = field.way(at, gates[at]).effort;
    while (at != field.hub()) {
        const Gate& gate = gates[at];
        if (finer && finer->well_inside(gate.owner) && finer->way(at, gate).effort != Field::no_way)
            break;
        const Field::Way way = field.way(at, gate);
        course.push_back({gate.blocks[way.side], way.slot});
        at = gates.of_block(gate.blocks[way.side])[way.slot];
    }
    return before - field.way(at, gates[at]).effort;
}

// Follows the coarsest field needed toward the goal, then ever finer ones; nothing is searched.
// Empty if the cells' region is so small that it has no gate.
std::optional<Effort> find_course(const Atlas& atlas, Cell from, Cell to, Course& course) {
    const Gates& gates = atlas.gates();
    const Cell home = gates.home_of(from);
    const BlockId last_block = gates.id_of(gates.home_of(to));
    ExitStore start_store;
    ExitStore end_store;
    std::span<const Exit> starts = exits_of(atlas, from, gates.id_of(home), start_store);
    const std::span<const Exit> ends = exits_of(atlas, to, last_block, end_store);
    if (starts.empty() || ends.empty()) return std::nullopt;

    // Climb from the goal until a field holds the start, as one that spans the map must.
    std::array<const Field*, Atlas::level_count> fields{};
    fields[0] = &atlas.field(0, std::ranges::min(ends, {}, &Exit::effort).gate);
    int level = 0;
    Choice choice;
    while (true) {
        if (fields[level]->well_inside(home)) choice = best_start(gates, starts, *fields[level]);
        if (choice.start) break;
        fields[level + 1] = &atlas.field(level + 1, fields[level]->parent());
        ++level;
    }

    Exit arrival{};
    if (level > 0) {
        arrival = *choice.start;
        course.push_back({gates.id_of(home), arrival.slot});
        for (; level > 0; --level) {
            arrival.effort +=
                follow(gates, *fields[level], fields[level - 1], arrival.gate, course);
        }
        starts = {&arrival, 1};
    }
    choice = best_ends(atlas, starts, ends);
    if (course.empty()) course.push_back({gates.id_of(home), choice.start->slot});
    GateId at = choice.start->gate;
    const Effort last_stretch =
        follow(gates, atlas.field(0, choice.end->gate), nullptr, at, course);
    course.push_back({last_block, choice.end->slot});
    return choice.start->effort + last_stretch + choice.end->effort;
}

}  // namespace

Effort find_way(const Atlas& atlas, NearSearch& near, Cell from, Cell to, Course& course,
                std::vector<Cell>& cells) {
    course.clear();
    if (steps_between(from, to) <= NearSearch::range) {
        if (const auto effort = near.find(atlas.map(), from, to, near_budget, cells))
            return *effort;
    }
    cells.assign(1, from);
    if (const auto effort = find_course(atlas, from, to, course)) return *effort;
    return near.find(atlas.map(), from, to, NearSearch::whole_block, cells).value();
}

void refine_hop(const Atlas& atlas, const Course& course, std::size_t index, Cell goal,
                std::vector<Cell>& cells) {
    const Hop hop = course[index];
    const Block& block = atlas.block(hop.block);
    const Cell gate = atlas.gates()[atlas.gates().of_block(hop.block)[hop.slot]].cell;
    if (index + 1 < course.size()) {
        for (Cell at = cells.back(); at != gate;) {
            at = block.next(at, hop.slot);
            cells.push_back(at);
        }
        return;
    }
    const auto known = static_cast<std::ptrdiff_t>(cells.size());
    for (Cell at = goal; at != gate; at = block.next(at, hop.slot)) cells.push_back(at);
    std::reverse(cells.begin() + known, cells.end());
}

}  // namespace ringfall
