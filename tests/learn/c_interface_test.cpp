#include "ringfall/ringfall.h"

#include "io/json_text.hpp"
#include "support/catch.hpp"

// What C callers alone can get wrong. python/tests covers the environment's behaviour.

using namespace ringfall;

TEST_CASE("the C interface fills only the arrays that it is given") {
    const std::array<const char*, 1> agents{"flock"};
    const std::array<const char*, 1> overrides{"time_limit=1"};
    const ringfall_options options{.scenario = "pursuit",
                                   .overrides = overrides.data(),
                                   .agents = agents.data(),
                                   .override_count = 1,
                                   .agent_count = 1,
                                   .num_envs = 3,
                                   .frame_skip = 15};
    ringfall_env* env = ringfall_open(&options);
    REQUIRE(env != nullptr);
    ringfall_shape shape{};
    REQUIRE(ringfall_get_shape(env, &shape) == 0);
    CHECK(shape.agents == 6);
    CHECK(shape.choices == 8);
    CHECK(std::ssize(parse_json_text(ringfall_describe(env))["features"]) == shape.features);

    const std::vector<std::int32_t> actions(std::size_t{3} * 6 * shape.action_parts);
    std::array<std::int32_t, 3> ticks{};
    std::array<std::uint64_t, 3> seeds{};
    const ringfall_arrays out{.seeds = seeds.data(), .ticks = ticks.data()};
    REQUIRE(ringfall_step(env, actions.data(), nullptr) == 0);
    REQUIRE(ringfall_step(env, actions.data(), &out) == 0);
    CHECK(ticks == std::array{20, 20, 20});
    CHECK(seeds == std::array<std::uint64_t, 3>{1, 2, 3});
    REQUIRE(ringfall_observe(env, &out) == 0);
    CHECK(ticks == std::array{0, 0, 0});
    CHECK(seeds == std::array<std::uint64_t, 3>{4, 5, 6});

    CHECK(ringfall_step(env, nullptr, &out) == -1);
    CHECK_THAT(ringfall_error(), mentions("actions: found a null pointer"));
    CHECK(ringfall_copy(env, 3) == nullptr);
    CHECK_THAT(ringfall_error(), mentions("found the match 3; allowed: 0 to 2"));
    ringfall_close(env);
}

TEST_CASE("the C interface names the option that is wrong") {
    ringfall_options options{};
    const auto fault = [&] { return ringfall_open(&options) == nullptr ? ringfall_error() : ""; };
    CHECK_THAT(fault(), mentions("scenario: found a null pointer"));
    options.scenario = "tanks";
    CHECK_THAT(fault(), mentions("num_envs: found 0"));
    options.num_envs = 1;
    CHECK_THAT(fault(), mentions("frame_skip: found 0"));
    options.agent_count = 1;
    CHECK_THAT(fault(), mentions("agents: found a null pointer"));
    CHECK(ringfall_reset(nullptr, 0, nullptr) == -1);
}
