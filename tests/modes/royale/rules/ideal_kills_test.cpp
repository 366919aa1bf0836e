#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

TEST_CASE("an ideal kill takes the shots and the time of a duel that is played") {
    const std::string gun = GENERATE(
        R"("damage": 43, "interval": 0.086)",
        R"("damage": 12, "interval": 0.1, "magazine": 5, "reload": 1.5)",
        R"("damage": 90, "pellets": 7, "interval": 0.9, "falloff": [[10, 0.9], [50, 0.3]], "torso": 1.1)");
    const std::string shields = GENERATE("null", R"({"capacity": 75, "recharge": 10, "delay": 1})");
    const bool headshots = GENERATE(false, true);
    const auto duel = [&](const std::string& worn) {
        return game_from(fmt::format(
            R"({{"tick_rate": 100, "body_shields": {{"cell": {{"capacity": 30}}}}, "shields": {}, "weapons": {{"gun": {{"head": 1.5, {}}}}},
            "armour": {{"vest": {{"reduction": 0.55, "durability": 250}}, "rag": {{"reduction": 0.5, "durability": 50}},
                        "helmet": {{"covers": "head", "reduction": 0.4, "durability": 150}}}},
            "agents": [{{"position": [10, 10], "loadout": {{"gun": 1}}}}, {{"position": [30.4, 10], "loadout": {{{}}}}}]}})",
            shields, gun, worn));
    };
    const std::vector<IdealKill> kills =
        duel("")->scenario.rules->ideal_kills({{metres(20)}, headshots});
    REQUIRE(kills.size() == (headshots ? 4 : 6));
    for (const IdealKill& kill : kills) {
        CAPTURE(gun, shields, headshots, kill.armour);
        std::string worn = kill.armour == "none" ? "" : fmt::format(R"("{}": 1)", kill.armour);
        if (const std::size_t plus = worn.find('+'); plus != std::string::npos)
            worn.replace(plus, 1, R"(": 1, ")");
        Trial trial(duel(worn), 1);
        while (trial.all<Killed>().empty() && trial.match().tick() < 6000) {
            trial.shoot(0, 1, headshots ? 1.7 : 1.2, 1);
            trial.step();
        }
        CHECK(std::ssize(trial.all<Shot>()) == kill.shots);
        const std::vector<double> hits = trial.times_of<Hit>();
        CHECK(hits.back() - hits.front() == near(static_cast<double>(*kill.time) / one, 0.011));
    }
}

TEST_CASE("a gun has no ideal kill beyond its range, or without damage") {
    const GamePtr game =
        game_from(R"({"agents": [{}], "weapons": {"toy": {"damage": 0}, "gun": {"range": 50}}})");
    const std::vector<IdealKill> kills =
        game->scenario.rules->ideal_kills({{metres(50), metres(51)}});
    CHECK(kills.at(0).shots == 3);
    CHECK(!kills.at(1).time);
    CHECK(!kills.at(2).time);
}
