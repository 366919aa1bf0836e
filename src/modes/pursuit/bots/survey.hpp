#pragma once

#include "engine/small_mode/box_tree.hpp"
#include "modes/pursuit/observation.hpp"
#include "modes/pursuit/settings.hpp"

namespace ringfall::pursuit {

// What any bird can work out from one tick's observation. Each part is prepared when a bird first
// asks for it, and then serves all, so that none has to go through the whole list.
class Survey {
public:
    // It is valid until the match changes.
    void look(const Match& match);

    const Observation& view() const { return view_; }

    // Of equally near birds, the first in the roster. Null if there is none.
    const Sighting* nearest(Role role, Vec2 place);

    // The slots of the nearest few, in the order of the roster. They are valid until the next call.
    std::span<const std::size_t> nearest(Role role, Vec2 place, std::size_t most);

    // From a place to where the nearest eagle will be in a second. There must be one.
    Length clearance_soon(Vec2 place);

    // Whether no other eagle would get there sooner.
    bool in_cell_of(const Sighting& eagle, Vec2 place);

    // The slots of a hen's chicks: those between her and the next hen or, if there are none, those
    // before the first hen.
    std::span<const std::size_t> brood_of(std::size_t hen) const;

    // The slot of the hen whose chain the chick is still in; nothing for a straggler.
    std::optional<std::size_t> guardian_of(std::size_t chick);

    // It stays the same while no chick turns.
    std::int64_t sum_of_chick_headings();

private:
    const Sighting& bird_of(Role role, std::size_t index) const {
        return view_.birds[view_.slots_of(role)[index]];
    }
    const BoxTree& tree_of(Role role);

    struct Prepared {
        std::array<bool, role_names.size()> trees{};
        bool eagles_soon = false;
        bool guardians = false;
        std::optional<Speed> top_eagle_speed;
        std::optional<std::int64_t> chick_headings;
    };

    const Scenario* scenario_ = nullptr;
    Observation view_;
    Prepared prepared_;
    std::array<BoxTree, role_names.size()> trees_;
    BoxTree eagles_soon_;
    std::vector<std::optional<std::size_t>> guardians_;  // by slot

    // Only for their storage.
    std::vector<Neighbour> neighbours_;
    std::vector<std::size_t> nearest_slots_;
};

}  // namespace ringfall::pursuit
