#include "modes/royale/bots/controller.hpp"
#include "modes/royale/bots/planner/itinerary.hpp"
#include "play/games.hpp"
#include "support/files.hpp"
#include "support/property.hpp"
#include "support/royale_trial.hpp"

using namespace ringfall;
using namespace ringfall::royale;
using namespace testing;

namespace {

const RoyaleBotConfig& bot_config_of(const GamePtr& game) {
    return dynamic_cast<const RoyaleBotConfig&>(*game->bot_config);
}

Itinerary itinerary_of(const GamePtr& game, Model model = Model::full) {
    return plan_itinerary(bot_config_of(game), 0, 1, model, std::nullopt);
}

// The plan of an agent at (500, 100) for a circle of 100 m around (500, 700).
Plan plan_among(const std::vector<Vec2>& threats, Tick age = 0) {
    const GamePtr game = game_from(
        R"({"map": {"size": [1000, 1000]}, "agents": [{}], "circles": {"phases": [{"radius": 100}]},
        "bots": {"temperaments": {"wary": {"threat_weight": 100}}}})");
    const BotContext& context = bot_config_of(game).context();
    Mind mind;
    begin_mind(mind, bot_config_of(game), 0, 1);
    for (const Vec2 threat : threats) mind.threats.add(threat, one, 0);
    const Circle start{at(500, 500), metres(700)};
    const ZoneView zone{1, start, {at(500, 700), metres(100)}, start, 12'000, 13'000, one};
    Router router(nav_data_of(*game->level));
    Plan plan;
    make_plan(context, router, request_for(context, mind, 0, zone, age, at(500, 100)), plan);
    return plan;
}

}  // namespace

TEST_CASE("the straight model gives the answers worked out for three circles") {
    const Itinerary itinerary = itinerary_of(
        load_game(source_path("tests/cases/three-circles.json").string()), Model::straight);
    const std::array<std::array<double, 5>, 3> answers{{{86.943, 123.057, 3.586, 17.964, 10.766},
                                                        {81.441, 124.758, 0, 1.280, 0.256},
                                                        {100.576, 111.903, 0, 5.123, 1.025}}};
    REQUIRE(itinerary.legs.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
        const Candidate& c = itinerary.legs[i].plan.choice();
        const std::array<std::int64_t, 5> found{c.target.x, c.target.y, c.exposure, c.travel_time,
                                                c.cost()};
        for (std::size_t j = 0; j < 5; ++j) CHECK(real(found[j]) == near(answers[i][j], 0.002));
        CHECK(itinerary.legs[i].plan.candidates.size() == 17);
    }
}

TEST_CASE("exposure to a moving circle agrees with walking it tick by tick") {
    check_property([] {
        Random random{any_in<Seed>(0, 1'000'000)};
        const Circle from{at(500, 500), metres(300)};
        const Circle to{random.point_in({from.center, metres(150)}), metres(150)};
        const ZoneView zone{1, from, to, from, any_in(0, 600), any_in(1200, 2400)};
        const Trip trip{random.point_in({from.center, metres(450)}),
                        random.point_in({to.center, metres(120)}), 0, seconds(any_in(20, 160))};
        const Tick ticks = to_ticks(trip.duration, 20);
        int outside = 0;
        for (Tick tick = 0; tick < ticks; ++tick) {
            const Circle now =
                blend(from, to, tick - zone.shrink_tick, zone.end_tick - zone.shrink_tick);
            outside += contains(now, trip.from + scale(trip.to - trip.from, tick, ticks)) ? 0 : 1;
        }
        RC_ASSERT(std::abs(real(exposure_of(trip, zone, 20)) - outside / 20.0) <=
                  real(trip.duration) / 8);
    });
}

TEST_CASE("the latest start is when the edge arrives, for one who outruns it") {
    const Circle from{{}, metres(400)};
    const ZoneView zone{1, from, {{}, metres(100)}, from, 200, 2200};
    // The edge passes 250 m after 10 + 50 s.
    CHECK(latest_start({at(250, 0), at(50, 0), 0, seconds(20)}, zone, 20) == near(1190, 11));
}

TEST_CASE("the full model goes by real paths, and not into a wall") {
    // The nearest edge lies behind a wall, whose gap is far to the south.
    std::string rows;
    for (int row = 0; row < 20; ++row)
        rows += row < 18 ? R"(".....##.............",)" : R"("....................",)";
    const GamePtr game =
        game_from(R"({"agents": [{"position": [20, 60]}], "bots": {"planner": {"ring": 0.9}},
        "circles": {"phases": [{"center": [120, 100], "radius": 70}]}, "map": {"cell_size": 10, "rows": [)" +
                  rows + "]}}");
    const Plan plan = itinerary_of(game).legs[0].plan;
    for (const Candidate& candidate : plan.candidates)
        CHECK(game->scenario.map->on_mainland(candidate.target));
    CHECK(real(plan.choice().travel_time) > (120 + 20) / 4.5);
    CHECK(plan.choice().target.y > metres(120));
    CHECK(itinerary_of(game, Model::straight).legs[0].plan.choice().target.y < metres(100));
}

TEST_CASE("bots do not peek at the next circle unless it is revealed") {
    const auto first_target = [](double next_x, bool revealed) {
        return itinerary_of(
                   game_from(fmt::format(
                       R"({{"map": {{"size": [1000, 1000]}}, "agents": [{{"position": [500, 500]}}],
            "circles": {{"revealed": {}, "phases": [{{"center": [500, 500], "radius": 400, "wait": 200}},
                {{"center": [{}, 500], "radius": 50, "wait": 0, "shrink": 5, "dps": 5}}]}}}})",
                       revealed, next_x)))
            .legs[0]
            .plan.choice()
            .target;
    };
    CHECK(first_target(200, false) == first_target(800, false));
    CHECK(first_target(200, true).x < metres(300));
    CHECK(first_target(800, true).x > metres(700));
}

TEST_CASE("a threat moves the target or bends the path, until it fades") {
    const Plan calm = plan_among({});
    CHECK_FALSE(calm.via);
    CHECK_FALSE(within(plan_among({calm.choice().target}).choice().target, calm.choice().target,
                       metres(50)));
    const Plan bent = plan_among({at(500, 330)});
    REQUIRE(bent.via);
    CHECK(std::abs(real(bent.via->x) - 500) > 100);
    CHECK_FALSE(plan_among({at(500, 330)}, 60 * 20).via);
}

TEST_CASE("temperaments choose different places: deep, at the edge, or at the loot") {
    const auto target_of = [](const std::string& temperament) {
        return itinerary_of(
                   game_from(R"({"extends": "base", "flight": null, "map": {"size": [1000, 1000]},
            "loot": {"regions": [], "items": [{"item": "akm", "position": [620, 400]}]}, "circles": {"phases": [{"center": [500, 500], "radius": 200, "wait": 600}]},
            "bots": {"temperaments": {"looter": {"loot_weight": 60}, "center": {"depth": 0.3, "depth_weight": 80}, "edge": {"loot_weight": 0}}},
            "agents": [{"position": [500, 100], "bot": {"name": "survivor", "temperament": ")" +
                             temperament + R"("}}]})"))
            .legs[0]
            .plan.choice()
            .target;
    };
    CHECK(real(distance(target_of("center"), at(500, 500))) == near(60, 1));
    CHECK(real(distance(target_of("edge"), at(500, 500))) > 160);
    CHECK(target_of("looter") == at(620, 400));
}

TEST_CASE("the full model crosses a river now if the detour would hurt later") {
    // The bridge is at the far south. The next circle falls around the centre, east of the river.
    const auto target_with = [](int next_dps) {
        Json json = Json::parse(
            R"({"map": {"cell_size": 50, "rows": []}, "agents": [{"position": [375, 325]}],
            "circles": {"phases": [{"center": [525, 325], "radius": 200, "wait": 900},
                {"radius": 50, "spread": 0.1, "wait": 20, "shrink": 10}]}})");
        for (int row = 0; row < 20; ++row)
            json["map"]["rows"].push_back(row < 19 ? "........~......." : "................");
        json["circles"]["phases"][1]["dps"] = next_dps;
        return itinerary_of(game_from(json.dump())).legs[0].plan.choice().target;
    };
    CHECK(target_with(0).x < metres(400));
    CHECK(target_with(10).x > metres(450));
}
