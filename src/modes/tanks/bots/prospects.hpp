#pragma once

#include "modes/tanks/observation.hpp"
#include "modes/tanks/settings.hpp"

// What a tank can work out about each of its moves, from what it sees. A small network would take
// long to find this arithmetic for itself.

namespace ringfall::tanks {

// Each is from 0 to `one`.
struct Prospect {
    static constexpr std::string_view name = "prospect";
    Ratio room = 0;    // the share of the next half second for which no wall stops it
    Ratio danger = 0;  // how soon a bullet would hit it, if it kept to this move
    Ratio shot = 0;    // how soon a shot this way would hit an enemy who kept to its move

    void declare(Fields& f) const {
        f.add("room", room, Unit::decimal);
        f.add("danger", danger, Unit::decimal);
        f.add("shot", shot, Unit::decimal);
    }
};

// By Move.
std::array<Prospect, all_moves.size()> prospects_of(const Scenario& scenario,
                                                    const Observation& view, const Tank& self);

}  // namespace ringfall::tanks
