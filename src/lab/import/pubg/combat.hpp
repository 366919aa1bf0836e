#pragma once

#include "lab/metrics/record.hpp"

namespace ringfall::lab {

// The guns and fights of one match of telemetry. Its events are only roughly in order, so they are
// kept until all are read. Times are absolute, and an attack is one pull of a trigger.
class PubgCombat {
public:
    struct Step {
        enum class Kind { hit, knockdown, revive, death };

        Kind kind = Kind::hit;
        double time = 0;
        std::string victim;
        std::string attacker;
        std::string gun;  // as damage names it
        Figure distance;
        Figure attack;  // its id
    };

    void add(Step step) { steps_.push_back(std::move(step)); }
    void add_attack(double time, const std::string& item, Figure attack);
    void add_pickup(double time, const std::string& item, const std::string& player);

    // Fills in the guns and fights of a match that has its players, leaving out the lobby.
    void finish(MatchRecord& match, double start, double end);

private:
    struct ItemEvent {
        double time = 0;
        std::string item;
        Figure attack;
        std::string player;
    };

    void count_guns(MatchRecord& match) const;
    void follow_fights(MatchRecord& match, double start) const;

    std::vector<Step> steps_;
    std::vector<ItemEvent> attacks_;
    std::vector<ItemEvent> pickups_;
};

}  // namespace ringfall::lab
