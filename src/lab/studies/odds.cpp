#include "lab/studies/odds.hpp"

#include "core/sort.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"
#include "lab/metrics/summary_json.hpp"
#include "platform/shell.hpp"
#include "play/games.hpp"

namespace ringfall::lab {
namespace {

Origin origin_of_forks(const Game& game, const Replay& parent, const std::string& file,
                       const ForkRequest& request) {
    const std::string name =
        fmt::format("{} from {}", file, clock_time(request.tick, parent.header().tick_rate));
    Origin origin = origin_of(game, name, request.overrides);
    origin.command =
        fmt::format("ringfall fork {} --tick {}", platform::shell_word(file), request.tick);
    for (const std::string& assignment : request.overrides)
        origin.command += " --set " + platform::shell_word(assignment);
    Json scenario = game.resolved;
    scenario["description"] = fmt::format("{}{} of the replay {}", fork_description, request.tick,
                                          to_hex(parent.checksum()));
    origin.scenario = to_line(scenario);
    return origin;
}

}  // namespace

ForkPoint::ForkPoint(const Replay& parent, const std::string& file, ForkRequest request)
    : ForkPoint(parent, file, request, ForkedMatch(parent, request)) {}

ForkPoint::ForkPoint(const Replay& parent, const std::string& file, ForkRequest& request,
                     const ForkedMatch& first)
    : game_(build_game({file, first.header().last_scenario()}, first.level())),
      source_(*game_),
      origin_(origin_of_forks(*game_, parent, file, request)),
      changes_(first.changes()) {
    request.level = first.level();
    source_.bots_seed = parent.header().seed;
    source_.make_player = [&parent, request]() -> MatchSource::Player {
        return [&parent, own = request](Seed seed, const Watcher& watch) mutable {
            own.seed = seed;
            ForkedMatch fork(parent, own);
            MatchResult result = fork.play(watch);
            for (const std::string& warning : fork.warnings()) warn(warning);
            return result;
        };
    };
}

void OddsCounter::add(const MatchRecord& match) {
    if (teams_.empty()) {
        for (const Player& player : match.players) ++teams_[player.team].alive;
        for (const Death& death : match.deaths) {
            const bool back = death.returned && *death.returned <= time_;
            if (death.time <= time_ && !back) --teams_[death.team].alive;
        }
    }
    const auto winner = std::ranges::find_if(match.players, &Player::won);
    for (auto& [name, team] : teams_)
        team.chance.add({winner != match.players.end() && winner->team == name ? 1.0 : 0.0, 1});
}

std::vector<TeamOdds> OddsCounter::odds() const {
    std::vector<TeamOdds> odds;
    for (const auto& [name, team] : teams_) {
        if (team.alive > 0 || team.wins() > 0) odds.push_back({name, team.alive, team.chance});
    }
    sort_by(odds, [](const TeamOdds& team) { return -team.wins(); });
    return odds;
}

Json odds_json(std::span<const TeamOdds> odds) {
    Json json = Json::object();
    for (const TeamOdds& team : odds) {
        const Estimate chance = team.chance.estimate();
        json[team.team] = {{"alive", team.alive},
                           {"wins", team.wins()},
                           {"rate", figure_json(chance.value)},
                           {"low", figure_json(chance.low)},
                           {"high", figure_json(chance.high)}};
    }
    return json;
}

}  // namespace ringfall::lab
