#pragma once

#include "engine/scenario/keys.hpp"

// The small sections of a royale scenario. Each key is explained where it is declared.

namespace ringfall::royale {

struct Movement {
    Ratio sprint = one;
    Ratio crouch = percent(60);
};

struct PerceptionSettings {
    Length sight = metres(250);
    Ratio still = percent(60);
    Ratio crouched = percent(50);
    Ratio conspicuous = percent(150);
    Length shots = metres(400);
    Length steps = metres(25);
    Length parachutes = metres(800);

    // Set by resolve(): how far off one is seen.
    std::array<std::array<Length, 2>, 2> ranges{};  // by whether one moves, and is low
    Length conspicuous_range = 0;
};

struct Handling {
    Fixed capacity = 70 * one;
    Length reach = metres(2);
    Seconds pickup_time = milliseconds(500);
    Seconds swap_time = milliseconds(500);
    Seconds throw_time = seconds(1);
};

struct Melee {
    Health damage = 18 * one;
    Length reach = centimetres(120);
    Seconds interval = milliseconds(600);
};

struct Knockdowns {
    std::vector<Seconds> bleed_out{seconds(90), seconds(30)};
    Seconds revive_time = seconds(10);
    Ratio revive_health = percent(10);
    Speed crawl_speed = metres(1);
};

struct Shields {
    Health capacity = 50 * one;
    Health recharge = 0;
    Seconds delay = seconds(5);
};

struct Flight {
    Speed speed = metres(130);
    Length altitude = metres(1500);
    Ratio offset = percent(50);
    Speed fall_speed = metres(55);
    Speed fall_drift = metres(30);
    Length parachute_altitude = metres(250);
    Speed parachute_speed = metres(10);
    Speed parachute_drift = metres(17);
};

struct Airdrops {
    std::int32_t min = 0;
    std::int32_t max = 2;
    Length altitude = metres(400);
    Length drift = metres(150);
    Seconds fall_time = seconds(40);
    Seconds open_time = seconds(5);
    Length contest_radius = metres(100);
    std::vector<std::string> contents;

    std::vector<std::int32_t> tiers;  // set by resolve()
};

struct LagCompensation {
    Seconds window = milliseconds(300);
};

struct DeathCam {
    Seconds duration = seconds(8);
};

Keys keys_of(Movement& movement);
Keys keys_of(PerceptionSettings& perception);
Keys keys_of(Handling& handling);
Keys keys_of(Melee& melee);
Keys keys_of(Knockdowns& knockdowns);
Keys keys_of(Shields& shields);
Keys keys_of(Flight& flight);
Keys keys_of(Airdrops& airdrops);
Keys keys_of(LagCompensation& lag_compensation);
Keys keys_of(DeathCam& death_cam);

}  // namespace ringfall::royale
