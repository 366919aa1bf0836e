#include "lab/studies/find/find.hpp"

#include <mutex>

#include "lab/metrics/figure_path.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/store/merge.hpp"
#include "scenario/game.hpp"

namespace ringfall::lab {
namespace {

// Thrown through the workers to end them.
struct LimitReached : std::exception {};

struct EventCount {
    std::int64_t count = 0;
    Figure first_time;
};
using EventCounts = std::vector<EventCount>;  // one for each condition

void count_events(const SeedSearch& search, const Match& match, EventCounts& counts) {
    const Scenario& scenario = match.scenario();
    for (const Event& event : match.events()) {
        for (std::size_t i = 0; i < counts.size(); ++i) {
            const std::optional<EventFilter>& filter = search.conditions[i].events;
            if (!filter ||
                !filter->passes(event, match.tick(), scenario.tick_rate, scenario.schema))
                continue;
            if (counts[i].count++ == 0)
                counts[i].first_time = static_cast<double>(match.tick()) / scenario.tick_rate;
        }
    }
}

// The report of one match, with what only one match has.
Json report_of_one(const Summary& summary, const MatchRecord& match) {
    Json report = summary_json(summary);
    report["outcome"] = match.outcome.empty() ? Json() : Json(match.outcome);
    const auto winner = std::ranges::find_if(match.players, &Player::won);
    report["winner"] = winner == match.players.end() ? Json() : Json(winner->team);
    return report;
}

Json figure_of_one(const Summary& summary, const Json& report, const std::string& path) {
    const Metric* metric = summary.find(path);
    return metric != nullptr ? figure_json(metric->mean.value()) : figure_at(report, path);
}

class MatchJudge {
public:
    MatchJudge(SeedSearch& search, const Origin& origin)
        : search_(&search), blank_(origin, search.options), faults_(search.conditions.size(), "") {
        const Json outline = report_of_one(blank_, {});
        for (const Condition& condition : search.conditions) {
            if (!condition.events) figure_of_one(blank_, outline, condition.test.path);
            search.measures.push_back(measure_at(blank_, condition.test.path));
        }
    }

    void judge(const MatchRecord& match, const EventCounts& counts) {
        if (search_->searched == 0 && blank_.origin.simulated) check_winners(match);
        Summary summary = blank_;
        summary.add(match);
        const Json report = report_of_one(summary, match);
        FoundMatch candidate{match.name, match.seed, match.hash};
        bool meets_all = true;
        for (std::size_t i = 0; i < search_->conditions.size(); ++i) {
            const Condition& condition = search_->conditions[i];
            candidate.values.push_back(condition.events ? Json(counts[i].count)
                                                        : figure(i, summary, report));
            if (condition.events && !candidate.time) candidate.time = counts[i].first_time;
            meets_all = holds(condition.test, candidate.values.back()) && meets_all;
        }
        ++search_->searched;
        if (meets_all) search_->found.push_back(std::move(candidate));
        if (search_->found.size() == search_->limit) throw LimitReached();
    }

    void refuse_paths_never_seen() const {
        for (const std::optional<std::string>& fault : faults_) {
            if (fault && !fault->empty()) throw Error(*fault);
        }
    }

private:
    // Every match of a scenario has the same teams.
    void check_winners(const MatchRecord& match) const {
        std::vector<std::string> teams;
        for (const Player& player : match.players) {
            if (std::ranges::count(teams, player.team) == 0) teams.push_back(player.team);
        }
        for (const Condition& condition : search_->conditions) {
            if (condition.test.path == "winner") check_word(condition.test, teams);
        }
    }

    // A match may lack a path that another has, such as that of a late phase.
    Json figure(std::size_t condition, const Summary& summary, const Json& report) {
        std::optional<std::string>& fault = faults_[condition];
        try {
            Json value = figure_of_one(summary, report, search_->conditions[condition].test.path);
            if (!value.is_null()) fault.reset();
            return value;
        } catch (const Error& error) {
            if (fault) fault = error.what();
            return nullptr;
        }
    }

    SeedSearch* search_;
    Summary blank_;
    std::vector<std::optional<std::string>> faults_;  // none once a match has had the figure
};

void search_with(SeedSearch& search, const Origin& origin,
                 const std::function<void(MatchJudge&)>& show_matches) {
    MatchJudge judge(search, origin);
    try {
        show_matches(judge);
    } catch (const LimitReached&) {
        return;
    }
    judge.refuse_paths_never_seen();
}

}  // namespace

void search_seeds(SeedSearch& search, const Game& game, const Origin& origin, SeedRange seeds,
                  const Workers& workers) {
    std::mutex mutex;
    std::map<Seed, EventCounts> waiting;  // for their match's turn
    MatchSource source(game);
    source.make_player = [&]() -> MatchSource::Player {
        return [&, play = plain_player(game)](Seed seed, const Watcher& watch) {
            EventCounts counts(search.conditions.size());
            MatchResult result = play(seed, [&](const Match& match, auto commands) {
                watch(match, commands);
                count_events(search, match, counts);
            });
            const std::scoped_lock lock(mutex);
            waiting[seed] = std::move(counts);
            return result;
        };
    };
    search_with(search, origin, [&](MatchJudge& judge) {
        play_in_order(source, {seeds}, workers, [&](const MatchRecord& match) {
            const std::scoped_lock lock(mutex);
            judge.judge(match, waiting.extract(*match.seed).mapped());
        });
    });
}

void search_stores(SeedSearch& search, MergedStores& stores, std::optional<SeedRange> seeds) {
    search_with(search, stores.origin(), [&](MatchJudge& judge) {
        stores.summarize(search.options, [&](const MatchRecord& match) {
            if (!seeds || (match.seed && SeedPlan{*seeds}.contains(*match.seed)))
                judge.judge(match, {});
        });
    });
}

Json search_json(const SeedSearch& search, const Origin& origin) {
    const Summary blank(origin);
    Json json{{"name", origin.name},
              {"searched", search.searched},
              {"found", search.found.size()},
              {"seeds", Json::array()},
              {"matches", Json::array()}};
    for (const FoundMatch& match : search.found) {
        Json entry{{match.seed ? "seed" : "match", match.name}, {"time", figure_json(match.time)}};
        for (std::size_t i = 0; i < match.values.size(); ++i)
            entry["values"][search.conditions[i].test.path] = match.values[i];
        if (match.seed) {
            json["seeds"].push_back(match.name);
            entry["hash"] = to_hex(match.hash);
            entry["command"] = blank.replay_command(*match.seed);
        }
        json["matches"].push_back(std::move(entry));
    }
    return json;
}

}  // namespace ringfall::lab
