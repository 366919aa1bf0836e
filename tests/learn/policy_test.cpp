#include <cmath>

#include "engine/bots/learning/network.hpp"
#include "io/json_text.hpp"
#include "modes/bots.hpp"
#include "play/fork.hpp"
#include "play/games.hpp"
#include "replay/playback.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace ringfall;
using namespace testing;

namespace {

// Turns hard toward the side on which the nearest chick is.
Json chasing_policy() {
    return parse_json_text(R"({"mode": "pursuit", "role": "eagle", "interval": 0.25,
        "inputs": ["chicks.0.position.y"],
        "actions": [
            {"name": "turn", "choices": ["straight", "left", "right", "hard_left", "hard_right"]},
            {"name": "pace", "choices": ["full", "half", "stop"]}],
        "layers": [{"biases": [0, 0], "weights": [[-1], [1]]},
                   {"shift": 1, "biases": [400, 0, 0, 0, 0, 2, 0, 0],
                    "weights": [[0, 0], [0, 0], [0, 0], [2, 0], [0, 2], [0, 0], [0, 0], [0, 0]]}]})");
}

// The policy lies beside the scenario, which is not in the working folder.
GamePtr game_with(const Scratch& folder, const Json& policy) {
    folder.write("eagle.json", to_line(policy));
    return load_game(folder.write("hunt.json", R"({"extends": "pursuit", "time_limit": 20,
        "agents": [{"role": "eagle", "position": [20, 30], "heading": 0,
                    "bot": {"name": "policy", "file": "eagle.json"}},
                   {"role": "chick", "position": [70, 50], "bot": "idle"}]})"));
}

bool bots_give_the_recorded_commands(const Replay& replay) {
    Playback playback(replay, {}, built_in_bots);
    while (!playback.at_end()) {
        const std::span<const Command> decided = playback.decide();
        const std::vector<Command> wanted(decided.begin(), decided.end());
        if (!std::ranges::equal(wanted, playback.step())) return false;
    }
    return playback.faithful();
}

}  // namespace

TEST_CASE("a policy written by hand steers its eagle to a chick") {
    const Scratch folder;
    const GamePtr game = game_with(folder, chasing_policy());
    CHECK(bot_names(*game, 1)[0] == "policy");
    const MatchResult result = GameControllers(*game).play(1);
    // The chick is 53.9 away, less the reach of 2, at 5 a second.
    CHECK(result.agents[1].death_tick / 20. == near(10.4, 0.2));
}

TEST_CASE("a replay holds its policy and the hash, and needs no file to check its bots") {
    const Scratch folder;
    Json policy = chasing_policy();
    policy["temperature"] = 0.1;
    const Replay replay(record_bytes(*game_with(folder, policy), 1));
    const Json bot = replay.header().scenario["agents"][0]["bot"];
    CHECK(!bot.contains("file"));

    policy["description"] = "The same weights";
    CHECK(game_with(folder, policy)->resolved["agents"][0]["bot"] == bot);
    policy["layers"][1]["weights"][3][0] = 3;
    CHECK(game_with(folder, policy)->resolved["agents"][0]["bot"]["hash"] != bot["hash"]);

    std::filesystem::remove(folder / "eagle.json");
    CHECK(bots_give_the_recorded_commands(replay));
    ForkedMatch fork(replay, {.tick = 33});
    CHECK(fork.record([](std::string_view) {}).hash == replay.result()->hash);
}

TEST_CASE("a malformed policy gets an error that names the fault") {
    const auto [path, value, words] = GENERATE(table<std::string, std::string, std::string>({
        {"/format", "2", "needs a newer Ringfall"},
        {"/mode", R"("tanks")", "a policy for the mode \"tanks\""},
        {"/role", R"("hen")", "allowed: one for the role eagle"},
        {"/interval", "null", "interval: this key is missing"},
        {"/inputs/0", R"("moon.x")", "the input \"moon.x\""},
        {"/actions/1/name", R"("gait")", "allowed: turn (straight"},
        {"/layers", "[]", "eagle.json: layers: found no layer"},
        {"/layers/0/weights/1/0", "0.5", "layers.0.weights.1.0: found 0.5; allowed: a whole"},
        {"/layers/0/weights/1/0", "40000", "to 32767"},
        {"/layers/1/weights/2", "[1]", "layers.1.weights.2: found 1 weights; allowed: 2"},
        {"/layers/1/biases", "[1]", "layers.1.biases: found 1 biases; allowed: 8"},
        {"/layers/1", R"({"biases": [0], "weights": [[1, 1]]})", "allowed: 8 in the last layer"},
        {"/weights", "1", "the unknown key"},
        {"", "[1]", "eagle.json: found [1]; allowed: a policy"},
    }));
    const Scratch folder;
    Json policy = chasing_policy();
    policy[Json::json_pointer(path)] = parse_json_text(value);
    CHECK_THROWS_WITH(game_with(folder, policy), mentions("agents.0.bot.file") && mentions(words));
}

TEST_CASE("a policy bot needs its file, and a learned one a shipped policy") {
    const auto load = [](const std::string& change) { return load_game("pursuit", {&change, 1}); };
    CHECK_THROWS_WITH(load("agents.0.bot=policy"),
                      mentions("agents.0.bot.file: this key is missing"));
    CHECK_THROWS_WITH(load("agents.2.bot=learned"), mentions("is shipped for the role chick"));
}

TEST_CASE("choices are drawn with the chances of the softmax, and never against the mask") {
    const std::array scores{0, 4096, 40'960, -6000, 1500};
    std::array<std::uint8_t, 5> allowed{1, 1, 0, 1, 1};
    Random random{1};
    CHECK(pick_choice(scores, allowed, 0, random) == 1);

    constexpr int draws = 40'000;
    const double temperature = GENERATE(0.5, 1.0);
    std::array<double, 5> shares{};
    for (int i = 0; i < draws; ++i)
        shares[pick_choice(scores, allowed, narrow(std::lround(temperature * one)), random)] +=
            1. / draws;
    const auto weight = [&](int i) {
        return allowed[i] * std::exp(scores[i] / 4096. / temperature);
    };
    const double total = weight(0) + weight(1) + weight(3) + weight(4);
    for (int i = 0; i < 5; ++i) CHECK(shares[i] == near(weight(i) / total, allowed[i] * 0.008));
}
