#include "view/viewer/bot_reasons.hpp"

#include <algorithm>

#include "io/progress.hpp"
#include "modes/bots.hpp"
#include "play/games.hpp"
#include "replay/playback.hpp"

namespace ringfall::viewer {
namespace {

constexpr Reason external_reason{"Not known, since another program plays it"};

std::optional<BotReasons> think_again(const Replay& replay, Playback& playback) {
    std::vector<Reason> latest(replay.header().teams.size());
    playback.seated_bots()->explain_in(latest);
    BotReasons changes(latest.size());
    const Game* game = nullptr;  // a fork may change the bots
    std::vector<std::string> names;
    ProgressLine progress("asking the bots", replay.ticks());
    while (!playback.at_end()) {
        const Tick tick = playback.tick();
        progress.show(tick);
        const std::span<const Command> decided = playback.decide();
        if (!std::ranges::equal(decided, playback.step())) return std::nullopt;

        const bool is_new_game = std::exchange(game, &playback.game()) != &playback.game();
        if (is_new_game) names = bot_names(*game, replay.header().seed);
        for (const AgentId agent : game->seating.external_seats) latest[agent] = external_reason;
        for (std::size_t agent = 0; agent < latest.size(); ++agent) {
            if (is_new_game || changes[agent].back().reason != latest[agent])
                changes[agent].push_back({tick, names[agent], latest[agent]});
        }
    }
    return changes;
}

}  // namespace

std::optional<BotReasons> bot_reasons(const Replay& replay, const LevelPtr& level) {
    std::optional<Playback> playback;
    try {
        playback.emplace(replay, level, built_in_bots);
    } catch (const ReplayError& error) {
        if (error.fault() == Fault::corrupt) throw;
        return std::nullopt;  // its scenario names bots that this build lacks
    }
    return think_again(replay, *playback);
}

}  // namespace ringfall::viewer
