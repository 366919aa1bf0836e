#include "play/shrink.hpp"

#include <set>

#include "io/text.hpp"
#include "play/games.hpp"

namespace ringfall {
namespace {

// Without these a scenario is another game or a longer one. Most have a pass of their own.
bool is_kept_key(std::string_view key) {
    for (const std::string_view kept :
         {"mode", "format", "rules_revision", "seed", "tick_rate", "time_limit", "map", "agents"}) {
        if (key == kept) return true;
    }
    return false;
}

// An object or a list, but not a point.
bool is_section(const Json& value) {
    return value.is_object() || (value.is_array() && !value.empty() && !value[0].is_number());
}

// The path is of keys, and of indexes as their digits.
Json& member_at(Json& json, std::span<const std::string> path) {
    if (path.empty()) return json;
    return member_at(json.is_array() ? json[std::stoul(path[0])] : json[path[0]], path.subspan(1));
}

std::vector<std::string> member_names(const Json& json) {
    std::vector<std::string> names;
    for (auto member = json.begin(); member != json.end(); ++member)
        names.push_back(json.is_array() ? std::to_string(names.size()) : member.key());
    return names;
}

// The bots in other programs are listed with their agents, some of which may be gone.
void forget_absent_agents(Json& scenario) {
    if (find_path(scenario, "bots.external") == nullptr) return;
    std::set<std::string> names;
    for (const Json& entry : scenario["agents"]) {
        if (!entry.contains("name") || entry.contains("count")) return;
        names.insert(entry["name"].get_ref<const std::string&>());
    }
    for (Json& agents : scenario["bots"]["external"]) {
        for (std::size_t i = agents.size(); i-- > 0;) {
            if (!names.contains(agents[i].get_ref<const std::string&>())) agents.erase(i);
        }
    }
}

class Shrinker {
public:
    Shrinker(Json scenario, GamePtr game, int max_runs, const ShrinkHooks& hooks)
        : best_{std::move(scenario), std::move(game)}, max_runs_(max_runs), hooks_(&hooks) {}

    Shrunk run() {
        name_each_agent();
        pin_positions();
        for (int before = -1; before != steps_ && !spent_;) {
            before = steps_;
            drop_members({"agents"});
            lower_counts();
            shorten_time();
            drop_members({});
            shrink_map();
            drop_inner_members({});
        }
        best_.minimal = !spent_;
        return std::move(best_);
    }

private:
    // Keeps the candidate if it is valid and still fails.
    bool attempt(Json candidate, const std::string& step) {
        if (spent_) return false;
        forget_absent_agents(candidate);
        const std::string text = to_line(candidate);
        const std::span bytes(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
        if (candidate == best_.scenario || !tried_.insert(to_hex(hash_of(bytes))).second)
            return false;
        GamePtr game;
        try {
            const bool same_map = candidate["map"] == best_.scenario["map"];
            game = build_game({"a candidate", candidate, {}, best_.game->external_bots},
                              same_map ? best_.game->level : nullptr);
        } catch (const Error&) {
            return false;
        }
        spent_ = best_.runs == max_runs_;
        if (spent_) return false;
        ++best_.runs;
        if (!hooks_->fails(candidate)) return false;
        best_.scenario = std::move(candidate);
        best_.game = std::move(game);
        ++steps_;
        hooks_->shrank(best_.scenario, *best_.game, step);
        return true;
    }

    // So that any one can go while the others keep their names and teams.
    void name_each_agent() {
        const Scenario& scenario = best_.game->scenario;
        Json candidate = best_.scenario;
        Json& agents = candidate["agents"] = Json::array();
        for (const RosterEntry& agent : scenario.roster) {
            Json entry = best_.scenario["agents"][agent.group];
            entry.erase("count");
            entry["name"] = agent.name;
            if (scenario.team_size > 1) entry["team"] = scenario.teams[agent.team].name;
            agents.push_back(std::move(entry));
        }
        attempt(std::move(candidate), "gave each agent an entry");
    }

    // Starting places are drawn by the agent's number, which changes when an earlier one goes.
    void pin_positions() {
        const Scenario& scenario = best_.game->scenario;
        if (scenario.groups.size() != scenario.roster.size() ||
            best_.game->resolved.contains("flight"))
            return;
        const std::unique_ptr<Match> match = start_match(scenario, scenario.seed);
        Json candidate = best_.scenario;
        for (AgentId id = 0; id < scenario.agent_count(); ++id) {
            const std::size_t group = scenario.roster[id].group;
            if (!scenario.groups[group].position)
                candidate["agents"][group]["position"] = point_json(match->summary(id).position);
        }
        pinned_ = attempt(std::move(candidate), "fixed where each agent starts");
    }

    // The names of the members of an object or a list that may go.
    std::vector<std::string> droppable(const std::vector<std::string>& path) {
        const Json& parent = member_at(best_.scenario, path);
        std::vector<std::string> names;
        for (const std::string& name : member_names(parent)) {
            const bool may_go =
                parent.is_array() || (path.empty() ? !is_kept_key(name) : is_section(parent[name]));
            if (may_go) names.push_back(name);
        }
        return names;
    }

    // Delta debugging: runs of members go, in ever shorter runs. Later ones go first, which keeps
    // the numbers of the earlier.
    void drop_members(const std::vector<std::string>& path) {
        for (std::size_t run = droppable(path).size(); run > 0;
             run = run == 1 ? 0 : (run + 1) / 2) {
            for (std::size_t end = droppable(path).size(); end > 0 && !spent_;) {
                const std::size_t first = end - std::min(run, end);
                const std::vector<std::string> names = droppable(path);
                Json candidate = best_.scenario;
                Json& parent = member_at(candidate, path);
                for (std::size_t i = end; i-- > first;)
                    parent.is_array() ? parent.erase(i) : (void)parent.erase(names[i]);
                const std::string what = parent.is_array()
                                             ? fmt::format("{} of {}", end - first, names.size())
                                             : joined(std::span(names).subspan(first, end - first));
                attempt(std::move(candidate),
                        fmt::format("dropped {}{}{}", what, path.empty() ? "" : " in ",
                                    join_path(path)));
                end = first;
            }
        }
    }

    // Phases, weapons, a loadout: all that is a section within a section.
    void drop_inner_members(const std::vector<std::string>& path) {
        for (const std::string& name : member_names(member_at(best_.scenario, path))) {
            std::vector<std::string> inner = path;
            inner.push_back(name);
            if (spent_ || inner[0] == "map" || !is_section(member_at(best_.scenario, inner)))
                continue;
            if (inner.size() > 1 || name != "agents") drop_members(inner);
            drop_inner_members(inner);
        }
    }

    // A binary search for the least whole number that fails, given that `high` does.
    void lower(const std::vector<std::string>& path, std::int64_t high) {
        for (std::int64_t low = 1, next = 1; low < high && !spent_; next = (low + high) / 2) {
            Json candidate = best_.scenario;
            member_at(candidate, path) = next;
            if (attempt(std::move(candidate), fmt::format("set {} to {}", join_path(path), next))) {
                high = next;
            } else {
                low = next + 1;
            }
        }
    }

    // For a failure that went away when each agent got an entry.
    void lower_counts() {
        for (std::size_t group = 0; group < best_.game->scenario.groups.size(); ++group)
            lower({"agents", std::to_string(group), "count"},
                  best_.game->scenario.groups[group].count);
    }

    // Searched again only if one second less now fails too.
    void shorten_time() {
        std::int64_t limit = divide_up(best_.game->scenario.time_limit, one);
        if (std::exchange(time_searched_, true)) {
            Json candidate = best_.scenario;
            candidate["time_limit"] = --limit;
            if (!attempt(std::move(candidate), fmt::format("set time_limit to {}", limit))) return;
        }
        lower({"time_limit"}, limit);
    }

    bool attempt_map(const Json& map, const std::string& step) {
        Json candidate = best_.scenario;
        candidate["map"] = map;
        if (attempt(candidate, step)) return true;
        if (!pinned_) return false;
        for (Json& entry : candidate["agents"]) entry.erase("position");
        return attempt(std::move(candidate), step + " and let the agents start anywhere");
    }

    // Of a drawn map, the top or the left half stays.
    bool halve_map(bool width, bool height) {
        Json map = best_.scenario["map"];
        Vec2 size = best_.game->level->map().size();
        size = {width ? size.x / 2 / one * one : size.x, height ? size.y / 2 / one * one : size.y};
        if (map.contains("file") || map.contains("heights") ||
            std::min(size.x, size.y) < metres(10))
            return false;
        if (map.contains("rows")) {
            Json& rows = map["rows"];
            for (std::size_t gone = height ? rows.size() / 2 : 0; gone > 0; --gone)
                rows.erase(rows.size() - 1);
            for (Json& row : rows) {
                auto& text = row.get_ref<std::string&>();
                if (width) text.resize((text.size() + 1) / 2);
            }
        } else {
            map["size"] = point_json(size);
        }
        return attempt_map(map, "halved the map");
    }

    void shrink_map() {
        Json flat;
        flat["size"] = point_json(best_.game->level->map().size());
        if (const Json* cell = find_path(best_.scenario, "map.cell_size"))
            flat["cell_size"] = *cell;
        if (flat.size() != best_.scenario["map"].size() || !best_.scenario["map"].contains("size"))
            attempt_map(flat, "made the map flat");
        while (halve_map(true, true) || halve_map(true, false) || halve_map(false, true)) continue;
    }

    Shrunk best_;
    int max_runs_;
    const ShrinkHooks* hooks_;
    std::set<std::string> tried_;  // their hashes
    int steps_ = 0;
    bool spent_ = false;
    bool pinned_ = false;
    bool time_searched_ = false;
};

}  // namespace

Shrunk shrink_scenario(Json scenario, GamePtr game, int max_runs, const ShrinkHooks& hooks) {
    return Shrinker(std::move(scenario), std::move(game), max_runs, hooks).run();
}

}  // namespace ringfall
