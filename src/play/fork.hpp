#pragma once

#include "replay/recorder.hpp"
#include "replay/session.hpp"

namespace ringfall {

struct ForkRequest {
    Tick tick = 0;
    std::vector<std::string> overrides;  // as --set
    std::optional<Seed> seed;
    ExternalBotFactories external_bots;  // they know nothing of the ticks before
    LevelPtr level;                      // saves building the parent's map again
};

// A match that is its parent up to a tick, and is played on by the bots from there. The parent must
// outlive it.
class ForkedMatch {
public:
    // Refuses a change of map, mode, tick rate or roster.
    ForkedMatch(const Replay& parent, const ForkRequest& request);

    const Scenario& scenario() const { return session_.game().scenario; }

    const Header& header() const { return header_; }
    const LevelPtr& level() const { return level_; }

    // Each override in people's words.
    const std::vector<std::string>& changes() const { return changes_; }

    // Call one of these two, once. The replay starts at tick 0, so it needs nothing of its parent.
    MatchResult play(const Watcher& watch);
    MatchResult record(const ByteSink& sink, const RecordOptions& options = {},
                       const Watcher& watch = {});

    // After playing: why this may not be how the parent's own build would have played on.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    Header plan(const ForkRequest& request);
    void seat_external_bots();

    const Replay* parent_;
    Tick tick_;
    bool unchanged_;
    LevelPtr level_;
    std::vector<std::string> changes_;
    Header header_;
    ReplaySession session_;
    ExternalBotFactories factories_;
    std::optional<ExternalBots> external_bots_;
    const Game* seated_game_ = nullptr;  // that they were started for
    std::vector<std::string> warnings_;
};

}  // namespace ringfall
