#pragma once

// Ringfall's public API for C++. The learning environment is in ringfall.h, for C. All other
// headers are internal, and change without notice.
//
//     const ringfall::api::Scenario scenario("cells", {"time_limit=60"}, {"hunter-1"});
//     ringfall::api::Match match(scenario, 7);
//     match.record("match.rfr");
//     while (!match.over()) {
//         match.command("hunter-1", decide(match.observe("hunter-1")));
//         match.step();
//     }
//
// Bad input, a call out of turn and failed I/O throw a std::runtime_error that names the cause.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#define RINGFALL_API __attribute__((visibility("default")))

namespace ringfall::api {

// A scenario with its map. Copies are cheap, and any number of threads may share one.
class RINGFALL_API Scenario {
public:
    // Loads a file or a shipped scenario. Each override is a PATH=VALUE, as for --set. `driven`
    // names the bots, agents or teams whose commands come from you, as --bot does.
    explicit Scenario(const std::string& name_or_path,
                      const std::vector<std::string>& overrides = {},
                      const std::vector<std::string>& driven = {});

    // Every default filled in, as `ringfall check --json` prints it.
    std::string json() const;

private:
    friend class Match;
    struct Loaded;
    std::shared_ptr<const Loaded> loaded_;
};

struct Agent {
    std::string name;
    std::string team;
    bool driven = false;  // by you
    bool alive = false;
    bool winner = false;  // once the match is over; the dead of the winning team too
    double x = 0;         // in metres from the map's top-left corner
    double y = 0;
    int kills = 0;
};

// One match, for one thread at a time. With nobody driven it is that of `ringfall run --seed`.
class RINGFALL_API Match {
public:
    Match(const Scenario& scenario, std::uint64_t seed);
    Match(Match&&) noexcept;
    Match& operator=(Match&&) noexcept;
    ~Match();

    // Before the first step. The replay appears when the match ends, or as far as it was played
    // when this object is destroyed.
    void record(const std::filesystem::path& replay);

    // What a driven agent may see now: the JSON object that an external bot is sent, or "null" if
    // it is dead or the match is over.
    std::string observe(std::string_view agent) const;

    // A driven agent's command for the next step, as an external bot gives it:
    // {"kind": "move", "target": [10, 20]}. What the rules do not allow has no effect.
    void command(std::string_view agent, std::string_view json);

    // Plays one tick, with the built-in bots of all other agents.
    void step();

    int tick() const;
    bool over() const;

    // Of the whole state, in hexadecimal, as the program prints it.
    std::string hash() const;

    // The whole truth, in the order of the roster: for judging a match, not for playing it.
    std::vector<Agent> agents() const;

private:
    struct Playing;
    std::unique_ptr<Playing> playing_;
};

}  // namespace ringfall::api
