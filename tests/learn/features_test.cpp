#include "engine/bots/learning/features.hpp"

#include <cmath>
#include <numbers>

#include "engine/control/observation_rows.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace ringfall;
using namespace testing;

namespace {

struct Thing {
    static constexpr std::string_view name = "thing";
    Id id = 7;
    Vec2 position;
    Vec2 velocity;
    Angle heading = 0;
    Health health = 0;
    Tick seen = none;
    std::int32_t color = none;

    void declare(Fields& f) const {
        f.add("id", id, Unit::id);
        f.add("position", position);
        f.add("velocity", velocity, Unit::speed);
        f.add("heading", heading, Unit::angle);
        f.add("health", health, Unit::health);
        f.add("seen", seen, Unit::tick);
        f.label("color", color, "color");
    }
};

}  // namespace

TEST_CASE("each unit is encoded by the formula of the manual") {
    const Schema schema{.labels = {{"color", {"red", "blue"}}}};
    std::vector<std::string> names;
    const FeaturePart part("it", layout_of<Thing>(), {.length = metres(10), .speed = metres(4)},
                           schema, 20, names);
    REQUIRE(names == std::vector<std::string>{"it.present", "it.position.x", "it.position.y",
                                              "it.position.near", "it.velocity.x", "it.velocity.y",
                                              "it.heading.cos", "it.heading.sin", "it.health",
                                              "it.seen", "it.color.red", "it.color.blue"});

    // The viewer faces south, so west is to its right.
    const Viewpoint from(at_height(at(50, 50), 0), quarter_turn, 1000);
    std::vector<Feature> features(names.size());
    part.write(Thing{7, at(44, 58), at(4, -12), full_turn / 12, 25 * one, 400, 1}, from, features);
    const double turn = -std::numbers::pi / 3;
    const std::vector<double> expected{
        1,         8 / 20.,   6 / 20., 10 / 20., -12 / 16., -4 / 8., std::cos(turn), std::sin(turn),
        25 / 125., -10 / 40., 0,       1};
    for (std::size_t i = 0; i < names.size(); ++i) {
        CAPTURE(names[i]);
        CHECK(features[i] / 4096. == near(expected[i], 0.0005));
    }
}

TEST_CASE("a list shows its nearest rows, as a full sort finds them") {
    std::vector<std::string> names;
    const FeaturePart part("spots", layout_of<Spot>(), {.rows = 3}, {}, 20, names);
    Random random{1};
    for (int trial = 0; trial < 200; ++trial) {
        // A small grid gives many ties.
        std::vector<Vec2> places(random.below(9));
        for (Vec2& place : places) {
            place.x = metres(random.between(-2, 2));
            place.y = metres(random.between(-2, 2));
        }
        std::vector<Feature> features(names.size());
        const auto nearest =
            part.write_nearest<Vec2>(places, std::identity(), every_row, {{}, 0, 0}, features);
        std::vector<Vec2> sorted = places;
        std::ranges::sort(sorted, {}, [](Vec2 v) { return std::tuple(dot(v, v), v.x, v.y); });
        for (std::size_t i = 0; i < 3; ++i) {
            REQUIRE((nearest[i] != nullptr) == (i < sorted.size()));
            REQUIRE(features[4 * i] == (i < sorted.size() ? feature_one : 0));
            if (i < sorted.size()) REQUIRE(*nearest[i] == sorted[i]);
        }
    }
}
