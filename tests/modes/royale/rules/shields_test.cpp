#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

// One agent with a shield of 50 and two cells, who is hit at once. A shield of 100 lies beside it.
std::string shielded(int damage, std::string_view more = "") {
    return fmt::format(R"({{{} "agents": [{{"position": [10, 10]}}],
        "body_shields": {{"small": {{"capacity": 50}}, "large": {{"capacity": 100}}}},
        "batteries": {{"cell": {{"charge": 25, "time": 3}}}}, "loadout": {{"small": 1, "cell": 2}},
        "loot": {{"items": [{{"item": "large", "position": [11, 10]}}]}},
        "bullets": [{{"position": [9, 10], "velocity": [100, 0], "damage": {}}}]}})",
                       more, damage);
}

double shield_left(const Trial& trial) {
    const World& world = trial.world();
    return real(shield_capacity(world.kits[0], world.settings) - trial.agent(0).shield_gap);
}

}  // namespace

TEST_CASE("a worn shield is lost before health, and adds to the one that everyone has") {
    Trial worn(shielded(70));
    worn.wait(1);
    CHECK(worn.health(0) == 80);
    CHECK(shield_left(worn) == 0);
    Trial both(shielded(70, R"("shields": {"capacity": 30},)"));
    both.wait(1);
    CHECK(both.health(0) == 100);
    CHECK(shield_left(both) == 10);
}

TEST_CASE("a battery gives its charge after its time, up to the shield's capacity") {
    Trial trial(shielded(30));
    for (int use = 0; use < 2; ++use) {
        trial.wait(1);
        trial.order(Use{0, trial.kind("cell")});
        trial.wait(4);
    }
    CHECK(trial.times_of<Recharged>() == std::vector<double>{4, 9});
    CHECK(real(trial.all<Recharged>().at(0).shield) == 45);
    CHECK(shield_left(trial) == 50);
    CHECK(trial.count(0, "cell") == 0);
}

TEST_CASE("no battery is spent on a full shield") {
    Trial trial(shielded(0));
    trial.wait(1);
    trial.order(Use{0, trial.kind("cell")});
    trial.wait(5);
    CHECK(trial.count(0, "cell") == 2);
}

TEST_CASE("a shield keeps its charge on the ground, so swapping it gains none") {
    Trial trial(shielded(30));
    const Id small = trial.world().kits[0][trial.kind("small")].item;
    trial.wait(1);
    trial.order(Take{0, 0});
    trial.wait(1);
    CHECK(shield_left(trial) == 100);
    CHECK(real(trial.world().items[small].wear) == 30);
    trial.order(Take{0, small});
    trial.wait(1);
    CHECK(shield_left(trial) == 20);
    CHECK(trial.world().items[0].wear == 0);
}

TEST_CASE("a bot recharges its shield, and takes a better one") {
    Trial trial(shielded(50));
    trial.let_bots_play(30);
    CHECK(trial.count(0, "large") == 1);
    CHECK(shield_left(trial) == 100);

    Trial bare(R"({"agents": [{"position": [10, 10]}], "shields": {"capacity": 60},
        "batteries": {"cell": {"charge": 25}}, "loadout": {"cell": 5},
        "bullets": [{"position": [9, 10], "velocity": [100, 0], "damage": 50}]})");
    bare.let_bots_play(30);
    CHECK(shield_left(bare) == 60);
    CHECK(bare.count(0, "cell") == 3);
}
