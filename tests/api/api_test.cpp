#include "ringfall/ringfall.hpp"

#include "modes/bots.hpp"
#include "play/games.hpp"
#include "replay/recorder.hpp"
#include "replay/verify.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace ringfall;
using namespace testing;

namespace {

constexpr std::string_view pair = R"({"time_limit": 3, "map": {"size": [100, 100]}, "agents": [
    {"name": "ada", "position": [10, 10], "speed": 4, "bot": "random"},
    {"name": "bob", "position": [50, 10], "health": 10, "bot": "idle"}],
    "bullets": [{"time": 2, "position": [50, 5], "velocity": [0, 900], "damage": 10}]})";

template <class Call>
std::string thrown_by(Call call) {
    try {
        call();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "nothing";
}

}  // namespace

TEST_CASE("with nobody driven, a match is the program's, to the byte of its replay") {
    const Scratch scratch;
    const std::vector<std::string> overrides{"time_limit=5"};
    api::Match match(api::Scenario("tanks", overrides), 3);
    match.record(scratch / "m.rfr");
    while (!match.over()) match.step();

    const std::string bytes = record_bytes(*load_game("tanks", overrides), 3);
    CHECK(read_all(scratch / "m.rfr") == bytes);
    CHECK(match.hash() == to_hex(Replay(bytes).result()->hash));
}

TEST_CASE("a driven agent does what it is told, and nothing that its own bot wants") {
    const Scratch scratch;
    const api::Scenario scenario(scratch.write("pair.json", pair), {}, {"ada", "bob"});
    api::Match match(scenario, 1);
    match.record(scratch / "m.rfr");
    match.command("ada", R"({"kind": "head", "direction": 90, "gait": "run"})");
    while (match.tick() < 20) match.step();
    const Json seen = Json::parse(match.observe("ada"));
    CHECK(seen["self"]["position"] == Json{10, 14});
    CHECK(seen["enemies"][0]["id"] == "bob");
    CHECK(Json::parse(match.observe("ada")) == seen);

    while (!match.over()) match.step();
    CHECK(match.observe("bob") == "null");
    const std::vector<api::Agent> agents = match.agents();
    CHECK((agents[0].winner && agents[0].alive && agents[0].driven));
    CHECK_FALSE((agents[1].winner || agents[1].alive));
    CHECK(agents[0].y == 10 + match.tick() / 5.0);
    CHECK(Verifier(built_in_bots).verify(read_all(scratch / "m.rfr")).ok());
}

TEST_CASE("a match that is dropped leaves a replay of what was played") {
    const Scratch scratch;
    {
        api::Match match(api::Scenario("pursuit"), 1);
        match.record(scratch / "m.rfr");
        for (int i = 0; i < 7; ++i) match.step();
    }
    const Verdict verdict = Verifier().verify(read_all(scratch / "m.rfr"));
    CHECK(verdict.ok());
    CHECK(verdict.ticks == 7);
}

TEST_CASE("the API's errors name their cause, and leave the match playable") {
    const Scratch scratch;
    const auto has = [](const std::string& text, const char* words) {
        CAPTURE(text);
        CHECK(text.find(words) != std::string::npos);
    };
    has(thrown_by([] { api::Scenario("tanks", {"tick_rate=0"}); }), "tick_rate");
    api::Match match(api::Scenario(scratch.write("pair.json", pair), {}, {"ada"}), 1);
    has(thrown_by([&] { match.observe("bob"); }), "you drive");
    has(thrown_by([&] { match.command("ada", R"({"kind": "fly"})"); }), "allowed: move");
    has(thrown_by([&] { match.record(scratch / "no" / "m.rfr"); }), "m.rfr");
    match.step();
    has(thrown_by([&] { match.record(scratch / "m.rfr"); }), "before the first step");
    while (!match.over()) match.step();
    has(thrown_by([&] { match.step(); }), "over");
}
