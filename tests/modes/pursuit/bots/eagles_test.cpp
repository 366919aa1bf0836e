#include "engine/control/runner.hpp"
#include "modes/pursuit/bots/capture_order.hpp"
#include "modes/pursuit/bots/flying.hpp"
#include "play/games.hpp"
#include "support/files.hpp"
#include "support/property.hpp"
#include "support/test_match.hpp"

using namespace ringfall;
using namespace ringfall::pursuit;
using namespace testing;

namespace {

using Hunt = TestMatch<Commands, Events>;

Sighting eagle_at(Vec2 position, Angle heading) {
    return {0, Role::eagle, position, heading, {}, metres(5), from_degrees(30 * one)};
}

double mean_catch(const std::string& scenario, const std::vector<std::string>& overrides,
                  int seeds) {
    const GamePtr game = load_game(scenario, overrides);
    const auto bots = game->bot_config->make_bots();
    double caught = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        for (const AgentSummary& bird : play(game->scenario, *bots, seed).agents)
            caught += bird.kills;
    }
    return caught / seeds;
}

}  // namespace

TEST_CASE("an interception takes d / sqrt(p^2 - e^2), and a pure chase d p / (p^2 - e^2)") {
    const std::string bot = GENERATE("interceptor", "chaser");
    const Seed seed = GENERATE(1, 2, 3);
    const std::vector<std::string> overrides{"agents.0.bot=" + bot};
    Hunt hunt(load_game(source_path("tests/cases/pursuit-crossing.json").string(), overrides),
              seed);
    hunt.let_bots_play();
    CHECK(hunt[1].death_cause == Cause::captured);
    CHECK(hunt.seconds() == near(bot == "chaser" ? 12.5 : 10, 0.1));
}

TEST_CASE("a chaser orbits a chick inside its turning circle, and an interceptor comes round") {
    const std::string bot = GENERATE("interceptor", "chaser");
    Hunt hunt(fmt::format(R"({{"mode": "pursuit", "time_limit": 100, "agents": [
        {{"role": "eagle", "position": [100, 100], "heading": 0, "bot": "{}"}},
        {{"role": "chick", "position": [100, 109], "bot": "idle"}}]}})",
                          bot));
    hunt.let_bots_play();
    CHECK(hunt[1].alive() == (bot == "chaser"));
    if (bot != "chaser") CHECK(hunt.seconds() < 14);
}

TEST_CASE("an approach takes as long as flying it does") {
    check_property([] {
        Sighting eagle = eagle_at({}, any_in(0, full_turn));
        const Vec2 point = polar(any_in(0, full_turn), metres(any_in(3, 60)));
        const Approach planned = approach(eagle, point, centimetres(5));
        // A point right on the turning circle may be grazed, or cost a whole loop.
        RC_PRE(approach(eagle, point).turns_away ==
               approach(eagle, point, centimetres(30)).turns_away);
        constexpr int rate = 127;  // steps a second; it divides the turn rate
        const Angle most = eagle.turn_rate / rate;
        int steps = 0;
        for (; steps < 50 * rate && !within(eagle.position, point, centimetres(20)); ++steps) {
            const Angle course = approach(eagle, point, centimetres(5)).course;
            const Angle turn = std::clamp(turn_between(eagle.heading, course), -most, most);
            eagle.position = eagle.position + polar(eagle.heading + turn / 2, eagle.speed / rate);
            eagle.heading += turn;
        }
        RC_ASSERT(std::abs(1.0 * steps / rate - real(planned.time)) < 0.3);
    });
}

TEST_CASE("the hen controls an Apollonius circle, not her side of the bisector") {
    const Sighting eagle = eagle_at({}, 0);
    const Sighting hen{.position = at(10, 0), .speed = fixed(3.5)};
    const double ratio = 3.5 / 5;
    const Vec2 center = at(10 / (1 - ratio * ratio), 0);
    const double radius = 10 * ratio / (1 - ratio * ratio);
    for (Angle angle = 0; angle < full_turn; angle += full_turn / 32) {
        CHECK(controls(hen, eagle, center + polar(angle, fixed(radius - 0.01))));
        CHECK(controls(eagle, hen, center + polar(angle, fixed(radius + 0.01))));
    }
    CHECK(controls(eagle, hen, at(5, 3)));
}

TEST_CASE("the quickest order of capture is the best of all permutations") {
    const Map map(flat_layers(at(100, 60), metres(4)));
    check_property([&] {
        const auto place = [] { return Vec2{metres(any_in(0, 100)), metres(any_in(0, 60))}; };
        const Sighting eagle = eagle_at(place(), any_in(0, full_turn));
        std::vector<Sighting> chicks(any_in(1, 5));
        std::vector<const Sighting*> order;
        for (Sighting& chick : chicks) {
            chick = {.id = narrow(std::ssize(order)),
                     .position = place(),
                     .velocity = polar(any_in(0, full_turn), metres(3))};
            order.push_back(&chick);
        }
        const CaptureOrder found = quickest_order(map, eagle, order, one);
        std::vector<Seconds> least(chicks.size(), INT32_MAX);  // by the first chick
        do {
            Leg leg{eagle};
            for (const Sighting* chick : order) leg = next_leg(map, leg, *chick, one);
            least[order[0]->id] = std::min(least[order[0]->id], leg.time);
        } while (std::ranges::next_permutation(order).found);
        RC_ASSERT(found.time == std::ranges::min(least));
        RC_ASSERT(found.time == least[found.first]);
    });
}

TEST_CASE("an eagle leaves the nearest chick for later where that is quicker") {
    Hunt hunt(R"({"mode": "pursuit", "agents": [
        {"role": "eagle", "position": [100, 100], "heading": 0, "turn_rate": 3600},
        {"role": "chick", "position": [110, 100], "bot": "idle"},
        {"role": "chick", "position": [80, 100], "bot": "idle"},
        {"role": "chick", "position": [190, 100], "bot": "idle"}]})");
    hunt.let_bots_play();
    // Nearest first flies 10 + 30 + 110, and the best order 20 + 110.
    CHECK(hunt[2].death_tick < hunt[1].death_tick);
    CHECK(hunt.seconds() < 140 / 5.0);
}

TEST_CASE("an interceptor goes for a straggler before a nearer chick of the chain") {
    Hunt hunt(R"({"mode": "pursuit", "agents": [
        {"role": "eagle", "position": [100, 100], "heading": 45},
        {"role": "hen", "position": [120, 100], "bot": "idle"},
        {"role": "chick", "position": [122.5, 100], "bot": "idle"},
        {"role": "chick", "position": [100, 135], "bot": "idle"}]})");
    hunt.let_bots_play();
    CHECK(hunt.all<Kill>().at(0).victim == 3);
}

TEST_CASE("eagles of a pack keep to their own cells, and independent ones do not") {
    const std::string bot = GENERATE("pack", "interceptor");
    Hunt hunt(fmt::format(R"({{"mode": "pursuit", "agents": [
        {{"role": "eagle", "position": [100, 95], "heading": 0, "bot": "{0}"}},
        {{"role": "eagle", "position": [95, 105], "heading": 0, "bot": "{0}"}},
        {{"role": "chick", "position": [130, 95], "bot": "idle"}},
        {{"role": "chick", "position": [110, 190], "bot": "idle"}}]}})",
                          bot));
    hunt.let_bots_play(100);
    CHECK((hunt[1].position.y > metres(115)) == (bot == "pack"));
}

TEST_CASE("chicks follow 2.5 apart, and the hen keeps between the eagle and the last") {
    Hunt walk(R"({"mode": "pursuit", "agents": [
        {"role": "hen", "position": [50, 50], "heading": 0, "speed": 2,
         "bot": {"name": "waypoints", "points": [[80, 50], [80, 190]]}},
        {"role": "chick", "count": 5}]})");
    walk.let_bots_play(800);
    CHECK(walk[0].position.y > metres(90));
    for (AgentId id = 1; id <= 5; ++id)
        CHECK(real(distance(walk[id].position, walk[id - 1].position)) == near(2.5, 0.15));

    Hunt stand(R"({"mode": "pursuit", "agents": [
        {"role": "eagle", "position": [90, 150], "bot": "idle"},
        {"role": "hen", "position": [100, 100], "heading": 0}, {"role": "chick", "count": 5}]})");
    stand.let_bots_play(600);
    CHECK(clip(stand[0].position, stand[6].position, {stand[1].position, metres(2)}));
}

TEST_CASE("an interceptor catches more than a chaser, and a hen lowers the catch") {
    const double guarded = mean_catch("pursuit", {}, 16);
    CHECK(guarded > mean_catch("pursuit", {"agents.0.bot=chaser"}, 16) + 0.5);
    CHECK(guarded < mean_catch("pursuit", {"agents.1.count=0"}, 16) - 1);
}

TEST_CASE("a pack catches more than as many independent eagles") {
    CHECK(mean_catch("pursuit-pack", {}, 40) >
          mean_catch("pursuit-pack", {"agents.0.bot=interceptor"}, 40) + 0.3);
}
