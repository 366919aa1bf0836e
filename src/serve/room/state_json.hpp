#pragma once

#include "core/hash.hpp"
#include "engine/control/observation_rows.hpp"
#include "engine/scenario/scenario.hpp"
#include "io/json.hpp"
#include "modes/royale/perception/observation.hpp"

// The parts of a `state` message, both ways. They are made from the declaration of an observation.

namespace ringfall::serve {

// Anyone else in the picture.
struct ShownPlayer : royale::Sighting {
    Angle yaw = 0;
    Length altitude = 0;

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): rows have no virtual calls
    void declare(Fields& f) const {
        Sighting::declare(f);
        f.add("yaw", yaw, Unit::angle);
        f.add("altitude", altitude, Unit::length);
    }
};

struct Standing {
    static constexpr std::string_view name = "standing";
    std::int32_t alive = 0;
    std::int32_t teams = 0;

    void declare(Fields& f) const {
        f.add("alive", alive);
        f.add("teams", teams);
    }
};

struct ShownState {
    bool plays = false;        // or else it watches, and has no self
    royale::Observation view;  // without enemies and sounds
    std::vector<ShownPlayer> players;
    Standing standing;
};

ObservationRows rows_of(const ShownState& state);

// Of all their values, in order.
Hash hash_of_rows(const ObservationRows& rows);

// Adds the parts that differ from those sent before, which may be none at all.
void write_parts(Json& message, const ObservationRows& rows, const ObservationRows& before,
                 const Schema& schema);

// Replaces the parts that the message has, and the sounds. It fails on values that no match has.
void read_parts(const Json& message, ShownState& state, const Scenario& scenario);

}  // namespace ringfall::serve
