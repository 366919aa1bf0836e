#include "nav/hierarchy/course.hpp"

namespace ringfall {
namespace {

// The gates that an end of the trip can reach within its block.
class Exits {
public:
    struct Exit {
        const Gate* gate;
        Effort effort;
    };

    Exits(const Gate& gate, Effort effort) : count_(1) { exits_[0] = {&gate, effort}; }

    Exits(const NavData& nav_data, Cell cell) {
        const Gates& gates = nav_data.gates();
        const BlockId home = gates.id_of(gates.home_of(cell));
        const Block& block = nav_data.block(home);
        int slot = 0;
        for (const GateId gate : gates.of_block(home)) {
            exits_[count_] = {&gates[gate], block.effort(cell, slot++)};
            count_ += exits_[count_].effort != Block::no_way ? 1 : 0;
        }
    }

    bool empty() const { return count_ == 0; }
    const Exit* begin() const { return exits_.data(); }
    const Exit* end() const { return exits_.data() + count_; }

private:
    std::array<Exit, most_block_gates + 1> exits_;
    int count_ = 0;
};

// The way from one of the starts, through a field, to its hub.
struct Choice {
    Exits::Exit start{};
    Effort effort = 0;
    GateId hub = no_gate;
};

void improve(Choice& best, const Exits& starts, const FlowField& field, Effort beyond_hub) {
    for (const Exits::Exit& start : starts) {
        const Effort onward = field.effort(*start.gate);
        const Effort effort = start.effort + onward + beyond_hub;
        if (onward != FlowField::no_way && (best.hub == no_gate || effort < best.effort))
            best = {start, effort, field.hub()};
    }
}

// Near the goal, each gate of its block has a field of its own to compare.
Choice best_approach(const NavData& nav_data, const Exits& starts, const Exits& ends) {
    Choice best;
    for (const Exits::Exit& end : ends) {
        improve(best, starts, nav_data.field(0, end.gate->id), end.effort);
    }
    return best;
}

// Climbs from the goal until a field holds the start, as one that spans the map must.
Choice climb(const NavData& nav_data, Cell from, const Exits& starts, const Exits& ends,
             Course& course) {
    const Cell home = nav_data.gates().home_of(from);
    Choice choice;
    course.hubs[0] = std::ranges::min(ends, {}, &Exits::Exit::effort).gate->id;
    while (true) {
        const FlowField& field = nav_data.field(course.level, course.hubs[course.level]);
        if (field.well_inside(home)) improve(choice, starts, field, 0);
        if (choice.hub != no_gate) break;
        course.hubs[++course.level] = field.parent();
    }
    if (course.level == 0) choice = best_approach(nav_data, starts, ends);
    course.hubs[course.level] = choice.hub;
    course.at = choice.start.gate->id;
    return choice;
}

bool takes_over(const FlowField& finer, const FlowField& field, const Gate& gate) {
    if (gate.id == field.hub()) return true;
    return field.handover(gate) == no_gate && finer.well_inside(gate.owner) &&
           finer.effort(gate) != FlowField::no_way;
}

// Appends the cells after `from` on the way to a gate of the block.
void walk_to_gate(const NavData& nav_data, Cell from, BlockId id, const Gate& gate,
                  std::vector<Cell>& cells) {
    const Block& block = nav_data.block(id);
    const int slot = gate.slots[gate.blocks[0] == id ? 0 : 1];
    while (from != gate.cell) {
        from = block.next(from, slot);
        cells.push_back(from);
    }
}

}  // namespace

Course begin_course(const NavData& nav_data, NearWays& near, Cell from, Cell to,
                    std::vector<Cell>& cells) {
    if (!near.find(from, to, &cells)) {
        const Exits starts(nav_data, from);
        if (!starts.empty()) {
            const Gates& gates = nav_data.gates();
            Course course{.finished = false, .goal = to};
            climb(nav_data, from, starts, Exits(nav_data, to), course);
            cells.assign(1, from);
            walk_to_gate(nav_data, from, gates.id_of(gates.home_of(from)), gates[course.at], cells);
            return course;
        }
        near.find_in_block(from, to, &cells);
    }
    return {};
}

void extend_course(const NavData& nav_data, Course& course, std::vector<Cell>& cells) {
    const Gates& gates = nav_data.gates();
    const Gate& gate = gates[course.at];
    const auto field_at = [&](int level) -> const FlowField& {
        return nav_data.field(level, course.hubs[level]);
    };
    while (course.level > 0 &&
           takes_over(field_at(course.level - 1), field_at(course.level), gate)) {
        if (--course.level > 0) continue;
        course.hubs[0] = best_approach(nav_data, Exits(gate, 0), Exits(nav_data, course.goal)).hub;
    }
    if (course.at != course.hubs[course.level]) {
        const Hop hop = field_at(course.level).hop(gate);
        course.at = gates.of_block(hop.block)[hop.slot];
        walk_to_gate(nav_data, gate.cell, hop.block, gates[course.at], cells);
        return;
    }
    // The last stretch is the way from the goal to this gate, turned around.
    cells.back() = course.goal;
    const auto turn = std::ssize(cells) - 1;
    walk_to_gate(nav_data, course.goal, gates.id_of(gates.home_of(course.goal)), gate, cells);
    std::reverse(cells.begin() + turn, cells.end());
    course.finished = true;
}

Effort course_effort(const NavData& nav_data, NearWays& near, Cell from, Cell to) {
    if (const std::optional<Effort> effort = near.find(from, to)) return *effort;
    const Exits starts(nav_data, from);
    if (starts.empty()) return near.find_in_block(from, to);
    const Exits ends(nav_data, to);
    Course course;
    const Choice choice = climb(nav_data, from, starts, ends, course);
    if (course.level == 0) return choice.effort;

    const Gates& gates = nav_data.gates();
    const Gate* gate = choice.start.gate;
    Effort effort = choice.start.effort;
    for (int level = course.level; level > 0; --level) {
        const FlowField& field = nav_data.field(level, course.hubs[level]);
        const FlowField& finer = nav_data.field(level - 1, course.hubs[level - 1]);
        effort += field.effort(*gate);
        while (!takes_over(finer, field, *gate)) {
            GateId next = field.handover(*gate);
            if (next == no_gate) {
                const Hop hop = field.hop(*gate);
                next = gates.of_block(hop.block)[hop.slot];
            }
            gate = &gates[next];
        }
        effort -= field.effort(*gate);
    }
    return best_approach(nav_data, Exits(*gate, effort), ends).effort;
}

}  // namespace ringfall
