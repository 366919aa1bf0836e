#pragma once

#include "modes/tanks/rows.hpp"
#include "scenario/game.hpp"

// One tank alone among bullets, for the tests and the benchmark.

namespace testing {

struct FieldKind {
    int bullets = 0;
    int seconds = 0;  // over which they come in from the edges; with 0, all are there at the start
    bool oblique = false;
    int width = 800;
    int height = 600;
};

// Open ground with a tank of radius 20 in the middle. Every hit kills.
ringfall::GamePtr bullet_field(const FieldKind& kind, ringfall::Seed seed,
                               const ringfall::Json& bot = "dodger");

// Moves that last until the time is up, if there are any. It knows the bullets still to come, tries
// every place at every tick, and shares no geometry with the rules or the dodger.
std::optional<std::vector<ringfall::tanks::Move>> way_through(const ringfall::Game& field);

bool bot_survives(const ringfall::Game& field);

}  // namespace testing
