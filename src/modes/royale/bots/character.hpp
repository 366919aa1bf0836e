#pragma once

#include "engine/scenario/keys.hpp"

// What makes one survivor differ from another. Each key is explained where it is declared.

namespace ringfall::royale {

struct Temperament {
    Fixed share = one;

    Ratio depth = percent(85);
    Fixed depth_weight = 0;
    Fixed loot_weight = 10 * one;
    Fixed threat_weight = 20 * one;
    Ratio patience = percent(60);
    Seconds tardiness = 0;
    Ratio greed = 0;
    Ratio shelter = percent(50);
    Length drive_distance = metres(500);

    Ratio hot_drop = percent(30);
    Ratio turf = percent(50);
    Length elbow_room = metres(150);
    std::int32_t loot_spots = 12;
    Seconds search_time = seconds(3);
    Ratio airdrop = percent(20);

    Ratio aggression = percent(50);
    Length attack_range = metres(100);
    Ratio wariness = percent(50);
    Ratio courage = percent(95);
    Ratio rush = percent(80);
    Ratio flank = percent(40);
    Ratio grenades = percent(60);
    Ratio finish = one;
    Ratio brawl = percent(5);
    Length personal_space = metres(15);
    Seconds fight_time = seconds(60);
    Ratio flee_health = percent(50);
    Ratio curiosity = percent(20);
    Seconds rest_time = seconds(40);
    Length roam = metres(250);
};

struct Skill {
    Fixed share = one;
    Seconds reaction = milliseconds(500);
    Fixed aim_error = 2'500;  // degrees
    Length sloppiness = centimetres(25);
    Length landing_error = metres(10);
};

Keys keys_of(Temperament& temperament);
Keys keys_of(Skill& skill);

}  // namespace ringfall::royale
