// The network model against its targets. Exits 1 if one is missed.
//
//     network [SCENARIO...]    rooms of 100, 150 and 200 players; `crowded` and `open` are made
//                              from crowded.json, on an island and on ground without cover
//     network cheats           recall and false positives over many seeds

#include <cmath>

#include "netsim/catalogue.hpp"
#include "netsim/trial.hpp"
#include "play/games.hpp"

namespace {

using namespace ringfall;
using namespace ringfall::net;

const std::string crowded_file = BENCH_DIR "/crowded.json";

struct Condition {
    int round_trip_ms = 0;
    double allowed_error_cm = 0;
    bool ordeal = false;  // the whole match, with an outage; or else its first five minutes
};
constexpr std::array<Condition, 3> conditions{{{50, 15}, {100, 25}, {150, 35, true}}};

bool is_crowded(const std::string& name) {
    return name == "crowded" || name == "open";
}

// A crowded map grows with its players, so that each keeps about 30 neighbours.
GamePtr game_for(const std::string& name, int players) {
    std::vector<std::string> overrides{fmt::format("agents.0.count={}", players)};
    if (!is_crowded(name)) return load_game(name, overrides);
    const double side = (name == "open" ? 930 : 1080) * std::sqrt(players / 200.0);
    if (name == "open") overrides.emplace_back("map=null");
    overrides.push_back(fmt::format("map.size=[{0:.0f},{0:.0f}]", side));
    return load_game(crowded_file, overrides);
}

double p95(const Histogram& values, double steps) {
    return static_cast<double>(values.percentile(95)) / steps;
}

// Bandwidth and times are the worst of the three conditions. Returns whether all targets are met.
bool measure_room(const std::string& name, int players) {
    const GamePtr game = game_for(name, players);
    double mbps = 0;
    double push = 0;
    double tick = 0;
    bool met = true;
    std::string errors;
    NetMetrics all;
    for (const Condition& condition : conditions) {
        Setup setup{.conditions = {.round_trip = condition.round_trip_ms * millisecond,
                                   .jitter = 10 * millisecond,
                                   .loss = percent(5)}};
        const Micros cut = (is_crowded(name) ? 30 : 200) * second;
        if (condition.ordeal) setup.conditions.outages = {{cut, cut + 10 * second}};
        const auto duration = condition.ordeal ? std::nullopt : std::optional(seconds(300));
        const Figures figures = play_rooms(*networked(*game, name, duration), {1, 1}, setup);
        const NetMetrics& metrics = figures.metrics;
        mbps = std::max(mbps, megabits(figures.rooms[0].worst_second));
        push = std::max(push, p95(metrics.push, 1000));
        tick = std::max(tick, p95(metrics.tick, 1000));
        errors += fmt::format("{:>7.1f} /{:>4.0f}", p95(metrics.rewind_error, 10),
                              p95(metrics.uncompensated_error, 10));
        met = met && metrics.rewind_error.count() > 0 &&
              p95(metrics.rewind_error, 10) < condition.allowed_error_cm;
        merge(all, metrics);
    }
    const double reconnect = static_cast<double>(all.reconnect.max()) / 10'000;
    met = met && mbps < 10 && push < 2 && tick < 5 && all.reconnect.count() == players &&
          reconnect < 3 && all.desyncs == 0 && all.leaks == 0;
    fmt::print("{:<14}{:>8}{:>7.1f}{:>6.1f}{:>8.2f}{:>6.2f}{:>6.2f}{}{:>8}{:>7.2f}{:>8}{:>6}  {}\n",
               name, players, *share_of(all.neighbours.sum(), all.neighbours.count()),
               *share_of(all.visible.sum(), all.visible.count()), mbps, push, tick, errors,
               all.rewind_error.count(), reconnect, all.desyncs, all.leaks, met ? "ok" : "MISSED");
    std::fflush(stdout);
    return met;
}

// Seven in ten of the bots are experts.
void measure_cheats(const std::string& name, const std::string& file, lab::SeedRange seeds) {
    const std::vector<std::string> overrides{"bots.skills.expert.share=20"};
    const Setup setup{.conditions = {.jitter = 10 * millisecond, .loss = percent(5)},
                      .cheaters = 20};
    const Detection found =
        detection_of(play_rooms(*networked(*load_game(file, overrides), name), seeds, setup));
    fmt::print("{}, seeds {}\n", name, to_text(seeds));
    for (std::size_t i = 0; i < cheat_names.size(); ++i) {
        const DetectionCounts& census = found.by_cheat[i];
        fmt::print("  {:<11}{:>5} flagged of {:>5} who cheated, of {}\n", cheat_names[i],
                   census.flagged, census.cheated, census.players);
    }
    fmt::print("  {:<11}{:>5} flagged of {:>5}\n", "honest", found.honest.flagged,
               found.honest.players);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        std::vector<std::string> names(argv + 1, argv + argc);
        if (names == std::vector<std::string>{"cheats"}) {
            measure_cheats("royale", "royale", {101, 130});
            measure_cheats("crowded", crowded_file, {101, 110});
            return 0;
        }
        if (names.empty())
            names = {"royale", "royale-squads", "royale-200", "pubg-2018", "crowded", "open"};
        fmt::print("{:>35}{:>20}{:>39}\n", "enemies", "p95, ms", "p95 cm, rewound / not, at");
        fmt::print(
            "scenario       players   near  seen  Mbit/s  push  tick        50 ms       100 ms"
            "       150 ms   shots back, s desyncs leaks\n");
        bool met = true;
        for (const std::string& name : names) {
            for (const int players : {100, 150, 200}) met = measure_room(name, players) && met;
        }
        return met ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "network: %s\n", error.what());
        return 2;
    }
}
