#include "lab/studies/tune.hpp"

#include "lab/fixtures.hpp"
#include "lab/run/variations.hpp"
#include "lab/studies/least_squares.hpp"
#include "lab/studies/sweep.hpp"
#include "play/games.hpp"

using namespace ringfall;
using namespace ringfall::lab;

namespace {

Vector minimum_of(Vector start, int budget, const std::function<Vector(const Vector&)>& residuals) {
    int calls = 0;
    const auto counted = [&](const Vector& point) {
        ++calls;
        return residuals(point);
    };
    const Trial best = minimize({std::move(start), std::identity(), counted}, budget);
    CHECK(calls <= budget);
    return best.point;
}

}  // namespace

TEST_CASE("the search solves six coupled, curved and rough equations in 50 trials") {
    const Vector truth{0.2, 0.9, 0.35, 0.6, 0.1, 0.75};
    Random noise{3};
    const Vector found = minimum_of(Vector(6, 0.5), 50, [&](const Vector& x) {
        Vector residuals;
        for (std::size_t i = 0; i < 6; ++i) {
            const std::size_t next = (i + 1) % 6;
            residuals.push_back(std::exp(2 * x[i]) - std::exp(2 * truth[i]) + x[next] -
                                truth[next] + noise.bell(100) / 1e4);
        }
        return residuals;
    });
    for (std::size_t i = 0; i < 6; ++i) CHECK(found[i] == near(truth[i], 0.03));
}

TEST_CASE("the search stops at a bound, and finds its way off a plateau") {
    CHECK(minimum_of({0.5}, 10, [](const Vector& x) { return Vector{x[0] - 3}; })[0] == 1);
    const auto plateau = [](const Vector& x) { return Vector{std::max(x[0], 0.7) - 0.9}; };
    CHECK(minimum_of({0.0}, 25, plateau)[0] == near(0.9, 0.01));
}

TEST_CASE("tuning recovers a hidden setting from its alive curve, and writes it as a scenario") {
    const testing::Scratch scratch;
    Variations scenario(scratch.write("zone.json", testing::closing_zone), {"time_limit=500"});
    const SummaryOptions options{.step = 5};
    const Summary hidden = scenario.play(std::vector<std::string>{"circles.phases.2.wait=22"},
                                         {500, 599}, {1}, options);
    const auto curve = scratch.write("curve.json", to_line({{"solo", hidden.alive.means()}}));

    Tuning tuning{
        .tuned_keys = {parse_tuned_key("circles.phases.2.wait=5..60")},
        .targets = {parse_target("alive_curve=" + curve.string() + "#solo+-0.1", options)},
        .seeds = {1, 30},
        .fresh_seeds = {31, 90},
        .max_trials = 12,
        .options = options};
    run_tuning(tuning, scenario, {1});
    CHECK(tuning.tuned_keys[0].before == 40.0);
    CHECK(tuning.tuned_keys[0].after == near(22, 2));
    CHECK(!tuning.at_start[0].met);
    CHECK(tuning.met());

    std::filesystem::create_directory(scratch / "out");
    const std::string text = tuned_scenario(tuning, scenario, scratch / "out/tuned.json");
    CHECK_THAT(text, mentions("\"extends\": \"../zone.json\""));
    const Json resolved = load_game(scratch.write("out/tuned.json", text))->resolved;
    CHECK(resolved["time_limit"] == 500);
    CHECK(resolved["circles"]["phases"][2]["wait"].get<double>() ==
          near(tuning.tuned_keys[0].after, 1e-9));
}

TEST_CASE("a tuned scenario in another folder still finds its policy") {
    namespace fs = std::filesystem;
    const testing::Scratch scratch;
    const fs::path original = scratch.write("hunt.json", R"({"extends": "pursuit",
        "agents": [{"role": "eagle", "count": 1,
                    "bot": {"name": "policy", "file": "eagle.json"}}]})");
    const Variations scenario(fs::relative(original).string(), {});
    const Tuning tuning{.tuned_keys = {{.path = "agents.0.count", .after = 2}}};

    const Json agent =
        parse_json_text(tuned_scenario(tuning, scenario, scratch / "out/tuned.json"))["agents"][0];
    CHECK(agent["count"] == 2);
    const fs::path policy = agent["bot"]["file"].get<std::string>();
    CHECK(policy.is_absolute());
    CHECK(fs::weakly_canonical(policy) == fs::weakly_canonical(scratch / "eagle.json"));
}

TEST_CASE("tuning keeps counts whole, and owns up to a target out of reach") {
    const testing::Scratch scratch;
    Variations scenario(scratch.write("zone.json", testing::closing_zone), {});
    Tuning tuning{.tuned_keys = {parse_tuned_key("agents.0.count=2..12")},
                  .targets = {parse_target("deaths in 40..50", {})},
                  .seeds = {1, 5},
                  .fresh_seeds = {6, 10}};
    run_tuning(tuning, scenario, {1});
    CHECK(tuning.tuned_keys[0].after == 12);
    CHECK(!tuning.met());
    tuning.fresh_seeds = {5, 9};
    CHECK_THROWS_WITH(run_tuning(tuning, scenario, {1}), mentions("not fresh"));
}

TEST_CASE("a sweep plays every point of its grid as a batch would") {
    CHECK(parse_axis("a=0.1..0.3:0.1").values == std::vector<std::string>{"0.1", "0.2", "0.3"});
    CHECK(parse_axis("a=[1,2], x").values == std::vector<std::string>{"[1,2]", "x"});
    const testing::Scratch scratch;
    Variations scenario(scratch.write("zone.json", testing::closing_zone), {});
    Sweep sweep{
        {parse_axis("circles.delay=0,10"), parse_axis("agents.0.count=3,5")}, {"duration"}, {1, 5}};
    run_sweep(sweep, scenario, {1});
    REQUIRE(sweep.points.size() == 4);
    const Summary third =
        scenario.play(std::vector<std::string>{"agents.0.count=5"}, {1, 5}, {1}, {});
    CHECK(sweep.points[2].digest == third.digest);
    CHECK(*sweep.points[3].figures[0].value - *sweep.points[2].figures[0].value == near(10, 0.5));
}
