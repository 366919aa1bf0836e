#include <numeric>
#include <set>

#include <fmt/format.h>

#include "cli/harness.hpp"

// A report's figures against counts made from `events`, by brute force and with none of the lab's
// code. Players come back in these matches, so most die more than once.

namespace {

using ringfall::Json;

constexpr int counted_seeds = 5;

struct NamedCircle {
    std::string name;
    double x = 0;
    double y = 0;
    double radius = 0;

    bool holds(const Json& point) const {
        return std::hypot(point[0].get<double>() - x, point[1].get<double>() - y) <= radius;
    }
};

const NamedCircle counted_places[] = {{"St. Mary's", 840, 640, 240}, {"West", 340, 640, 240}};

struct PlayedMatch {
    Json result;
    std::vector<Json> events;

    std::vector<Json> all(const char* kind) const {
        std::vector<Json> found;
        std::ranges::copy_if(events, std::back_inserter(found),
                             [&](const Json& event) { return event["kind"] == kind; });
        return found;
    }
    Json team_of(const Json& name) const {
        for (const Json& agent : result["agents"]) {
            if (agent["name"] == name) return agent["team"];
        }
        return nullptr;
    }
    bool are_enemies(const Json& a, const Json& b) const {
        return !a.is_null() && !b.is_null() && team_of(a) != team_of(b);
    }
    bool has_won(const Json& name) const { return std::ranges::count(result["winners"], name) > 0; }
    bool is_alive(const Json& name, int tick) const {
        bool alive = false;
        for (const Json& event : events) {
            if (event["tick"] > tick) break;
            if (event["kind"] == "spawn" && event["agent"] == name) alive = true;
            if (event["kind"] == "kill" && event["victim"] == name) alive = false;
        }
        return alive;
    }
    // The tick at which a team was last seen alive.
    int last_tick_of(const Json& team) const {
        int last = 0;
        for (const Json& agent : result["agents"]) {
            if (agent["team"] != team) continue;
            last =
                std::max(last, agent["alive"] == true ? INT32_MAX : ticks_in(agent["death_time"]));
        }
        return last;
    }
    static int ticks_in(const Json& seconds) {
        return static_cast<int>(std::lround(seconds.get<double>() * 10));
    }
};

struct CountedBatch : testing::Cli {
    std::vector<PlayedMatch> matches;
    Json report;

    CountedBatch() {
        Json scenario = Json::parse(testing::read_all(testing::source_path("bench/arena.json")));
        scenario.erase("loot");
        scenario["redeploy"] = {{"until_phase", 2}, {"delay", 10}};
        scenario["circles"]["phases"][0]["wait"] = 120;
        scenario["agents"] = Json::parse(R"([
            {"name": "ace", "count": 6, "bot": {"name": "survivor", "temperament": "hunter", "skill": "expert"}},
            {"count": 14, "bot": {"name": "survivor", "temperament": "edge", "skill": "novice"}}])");
        scenario["places"] = Json::array();
        for (const auto& [name, x, y, radius] : counted_places)
            scenario["places"].push_back({{"name", name}, {"center", {x, y}}, {"radius", radius}});
        write("game.json", scenario.dump());
        for (int seed = 1; seed <= counted_seeds; ++seed) {
            const std::string replay = fmt::format("{}.rfr", seed);
            matches.push_back(
                {ok({"run", "game.json", "--seed", std::to_string(seed), "--out", replay, "--json"})
                     .json(),
                 ok({"events", replay}).json_lines()});
        }
        report = ok({"batch", "game.json", "--seeds", fmt::format("1..{}", counted_seeds), "--out",
                     "game.db", "--json"})
                     .json();
    }
};

void check_figure(const Json& found, auto sum, auto number) {
    const auto total = static_cast<double>(sum);
    const auto count = static_cast<double>(number);
    if (count == 0) {
        CHECK(found.is_null());
    } else {
        REQUIRE(found.is_number());
        CHECK(found.get<double>() == near(total / count, 1e-6));
    }
}

void check_spread(const Json& found, std::vector<double> values) {
    REQUIRE(found.is_null() == values.empty());
    if (values.empty()) return;
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    CHECK(found["mean"].get<double>() ==
          near(std::accumulate(values.begin(), values.end(), 0.0) / count, 0.001));
    for (const int percent : {10, 50, 90}) {
        const double rank = (count - 1) * percent / 100;
        const double wanted =
            std::lerp(values[std::lround(std::floor(rank))], values[std::lround(std::ceil(rank))],
                      rank - std::floor(rank));
        CHECK(found[fmt::format("p{}", percent)].get<double>() == near(wanted, 0.006));
    }
}

// Goes back from a knockdown or a kill through what happened to its victim.
std::optional<double> time_to_kill(const PlayedMatch& match, std::size_t index) {
    const Json& end = match.events[index];
    const Json& attacker = end[end["kind"] == "kill" ? "killer" : "attacker"];
    if (!match.are_enemies(attacker, end["victim"])) return std::nullopt;
    int first = end["tick"];
    while (index-- > 0) {
        const Json& event = match.events[index];
        if (event.value("victim", event.value("agent", Json())) != end["victim"]) continue;
        if (event["kind"] == "knockdown") return std::nullopt;
        if (event["kind"] == "revive" || event["kind"] == "spawn") break;
        if (event["kind"] == "hit" && event["attacker"] == attacker &&
            event["weapon"] == end["weapon"] && first - event["tick"].get<int>() <= 200)
            first = event["tick"];
    }
    return (end["tick"].get<int>() - first) / 10.0;
}

void check_gun(const CountedBatch& batch, const std::string& gun, int pellets) {
    CAPTURE(gun);
    std::vector<double> all_distances;
    std::vector<double> distances;
    std::vector<double> times;
    double shots = 0;
    double hits = 0;
    double pickers = 0;
    for (const PlayedMatch& match : batch.matches) {
        std::set<std::string> names;
        for (std::size_t i = 0; i < match.events.size(); ++i) {
            const Json& event = match.events[i];
            const Json& kind = event["kind"];
            if (kind == "kill" && event["cause"] == "gun")
                all_distances.push_back(event["distance"]);
            if (kind == "pickup" && event["item"] == gun) names.insert(event["agent"]);
            if (event.value("weapon", Json()) != gun) continue;
            if (kind == "shoot") ++shots;
            if (kind == "hit") ++hits;
            if (kind == "kill") distances.push_back(event["distance"]);
            if (kind != "kill" && kind != "knockdown") continue;
            if (const auto time = time_to_kill(match, i)) times.push_back(*time);
        }
        pickers += static_cast<double>(names.size());
    }
    const Json& found = batch.report["weapons"][gun];
    check_figure(found["kill_share"], distances.size(), all_distances.size());
    check_figure(found["pick_rate"], pickers, 20 * counted_seeds);
    check_figure(found["accuracy"], hits, shots * pellets);
    check_spread(found["kill_distance"], distances);
    check_spread(found["time_to_kill"], times);
    for (const auto& [band, low, high] : {std::tuple("0-10", 0, 10),
                                          {"10-25", 10, 25},
                                          {"25-50", 25, 50},
                                          {"50-100", 50, 100},
                                          {"100+", 100, 9999}}) {
        const auto inside = [low = low, high = high](double range) {
            return range >= low && range < high;
        };
        check_figure(found["kill_share_by_range"][band], std::ranges::count_if(distances, inside),
                     std::ranges::count_if(all_distances, inside));
    }
}

void check_place(const CountedBatch& batch, const NamedCircle& place) {
    CAPTURE(place.name);
    double landings = 0;
    double early = 0;
    double winners = 0;
    double pickups = 0;
    double endings = 0;
    for (const PlayedMatch& match : batch.matches) {
        std::set<std::string> landed;
        for (const Json& landing : match.all("land")) {
            if (!landed.insert(landing["agent"]).second || !place.holds(landing["position"]))
                continue;
            ++landings;
            winners += match.has_won(landing["agent"]);
            early += std::ranges::any_of(match.all("kill"), [&](const Json& kill) {
                const int after = kill["tick"].get<int>() - landing["tick"].get<int>();
                return kill["victim"] == landing["agent"] && after >= 0 && after <= 1200;
            });
        }
        for (const Json& pickup : match.all("pickup")) pickups += place.holds(pickup["position"]);
        endings += place.holds(match.all("circle_phase").back()["center"]);
    }
    REQUIRE(early > 0);
    const Json& found = batch.report["places"][place.name];
    check_figure(found["landings"], landings, counted_seeds);
    check_figure(found["early_death_rate"], early, landings);
    check_figure(found["win_rate"], winners, landings);
    check_figure(found["pickups"], pickups, counted_seeds);
    check_figure(found["final_circle_share"], endings, counted_seeds);
}

// Each fight's hits, by comparing every hit with every other.
std::vector<std::vector<Json>> fights_of(const PlayedMatch& match) {
    std::vector<Json> hits = match.all("hit");
    std::erase_if(
        hits, [&](const Json& hit) { return !match.are_enemies(hit["attacker"], hit["victim"]); });
    std::vector<std::array<Json, 2>> teams;
    teams.reserve(hits.size());
    for (const Json& hit : hits)
        teams.push_back({match.team_of(hit["attacker"]), match.team_of(hit["victim"])});
    std::vector<std::size_t> label(hits.size());
    std::iota(label.begin(), label.end(), 0);
    for (std::size_t b = 0; b < hits.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            if (label[a] == label[b] ||
                hits[b]["tick"].get<int>() - hits[a]["tick"].get<int>() > 200)
                continue;
            if (std::ranges::find_first_of(teams[a], teams[b]) != teams[a].end())
                std::ranges::replace(label, std::size_t{label[b]}, std::size_t{label[a]});
        }
    }
    std::map<std::size_t, std::vector<Json>> by_label;
    for (std::size_t i = 0; i < hits.size(); ++i) by_label[label[i]].push_back(hits[i]);
    std::vector<std::vector<Json>> fights;
    fights.reserve(by_label.size());
    for (const auto& fight : by_label) fights.push_back(fight.second);
    return fights;
}

double range_of(const CountedBatch& batch, const Json& hit) {
    const Json state =
        batch.ok({"inspect", "1.rfr", "--tick", hit["tick"].dump(), "--json"}).json()["state"];
    std::map<Json, std::array<double, 2>> positions;
    for (const Json& agent : state["agents"]) positions[agent["id"]] = agent["death_position"];
    for (const Json& body : state["bodies"]) positions[body["id"]] = body["position"];
    const auto [x, y] = positions[hit["attacker"]];
    return std::hypot(positions[hit["victim"]][0] - x, positions[hit["victim"]][1] - y);
}

void check_fights(const CountedBatch& batch) {
    std::vector<double> counts;
    std::vector<double> lengths;
    double third_parties = 0;
    for (const PlayedMatch& match : batch.matches) {
        counts.push_back(0);
        for (const std::vector<Json>& hits : fights_of(match)) {
            ++counts.back();
            lengths.push_back(hits.back()["time"].get<double>() - hits[0]["time"].get<double>());
            std::set<Json> teams;
            for (const Json& hit : hits)
                teams.insert({match.team_of(hit["attacker"]), match.team_of(hit["victim"])});
            third_parties += teams.size() > 2;
        }
    }
    REQUIRE(third_parties > 0);
    check_spread(batch.report["fights"], counts);
    check_spread(batch.report["fight_length"], lengths);
    check_figure(batch.report["third_party_rate"]["mean"], third_parties, lengths.size());

    std::vector<double> ranges;
    for (const std::vector<Json>& hits : fights_of(batch.matches[0]))
        ranges.push_back(range_of(batch, hits[0]));
    check_spread(batch.ok({"batch", "game.json", "--seeds", "1", "--json"}).json()["fight_range"],
                 ranges);
}

void check_players(const CountedBatch& batch, bool aces, std::span<const Json> found) {
    double players = 0;
    std::map<std::string, double> sums;
    for (const PlayedMatch& match : batch.matches) {
        for (const Json& agent : match.result["agents"]) {
            const Json& name = agent["name"];
            if (name.get<std::string>().starts_with("ace") != aces) continue;
            ++players;
            sums["rate"] += match.has_won(name);
            std::set<Json> better;
            for (const Json& other : match.result["agents"]) {
                if (match.last_tick_of(other["team"]) > match.last_tick_of(agent["team"]))
                    better.insert(other["team"]);
            }
            sums["placement"] += static_cast<double>(1 + better.size());
            for (const Json& event : match.events) {
                const double left =
                    match.result["duration"].get<double>() - event["time"].get<double>();
                if (event["kind"] == "spawn" && event["agent"] == name)
                    sums["survival_time"] += left;
                if (event["kind"] != "kill") continue;
                if (event["victim"] == name) sums["survival_time"] -= left;
                sums["kills"] +=
                    event["killer"] == name && match.are_enemies(name, event["victim"]);
            }
        }
    }
    for (const Json& trait : found) {
        CHECK(trait["players"] == players);
        for (const auto& [figure, sum] : sums) check_figure(trait[figure], sum, players);
    }
}

void check_minute(const CountedBatch& batch, int minute) {
    CAPTURE(minute);
    double teams_alive = 0;
    double kills = 0;
    double minutes = 0;
    double quiet = 0;
    double whole = 0;
    for (const PlayedMatch& match : batch.matches) {
        std::set<Json> teams;
        for (const Json& agent : match.result["agents"]) {
            if (match.is_alive(agent["name"], minute * 600)) teams.insert(agent["team"]);
        }
        teams_alive += static_cast<double>(teams.size());
        const auto own = std::ranges::count_if(match.all("kill"), [&](const Json& kill) {
            return (kill["tick"].get<int>() - 1) / 600 == minute &&
                   kill["killer"] != kill["victim"] &&
                   (!kill["killer"].is_null() || kill["cause"] != "zone");
        });
        const double played =
            std::clamp(match.result["duration"].get<double>() / 60 - minute, 0.0, 1.0);
        kills += static_cast<double>(own);
        minutes += played;
        whole += played == 1;
        quiet += played == 1 && own == 0;
    }
    check_figure(batch.report["teams_alive_curve"]["alive"][minute], teams_alive,
                 10 * counted_seeds);
    check_figure(batch.report["kill_curve"]["kills_per_minute"][minute], kills, minutes);
    check_figure(batch.report["kill_curve"]["quiet"][minute], quiet, whole);
}

void check_lulls(const CountedBatch& batch) {
    std::vector<double> starts;
    for (const PlayedMatch& match : batch.matches) {
        std::vector<int> ticks;
        for (const Json& kill : match.all("kill")) {
            if (kill["killer"].is_null() ? kill["cause"] != "zone"
                                         : kill["killer"] != kill["victim"])
                ticks.push_back(kill["tick"]);
        }
        ticks.push_back(match.result["ticks"]);
        std::size_t best = 0;
        for (std::size_t i = 0; i + 1 < ticks.size(); ++i) {
            if (ticks[i + 1] - ticks[i] > ticks[best + 1] - ticks[best]) best = i;
        }
        starts.push_back(ticks[best] / 10.0);
    }
    check_spread(batch.report["longest_lull_start"], starts);
}

}  // namespace

TEST_CASE("a report's guns, places, fights, players and pace agree with the events") {
    const CountedBatch batch;
    REQUIRE(batch.report["deaths"]["mean"] > 20);
    const Json guns = batch.ok({"check", "game.json", "--json"}).json()["weapons"];
    REQUIRE_FALSE(guns.empty());
    for (const auto& [name, gun] : guns.items())
        check_gun(batch, name, gun["calls_airdrop"] == true ? 0 : gun["pellets"].get<int>());
    for (const NamedCircle& place : counted_places) check_place(batch, place);

    check_fights(batch);
    const Json& wins = batch.report["wins"];
    check_players(batch, true,
                  std::array{wins["bot"]["hunter"], wins["skill"]["expert"], wins["group"]["ace"]});
    check_players(batch, false,
                  std::array{wins["bot"]["edge"], wins["skill"]["novice"], wins["group"]["1"]});
    REQUIRE(batch.report["kill_curve"]["time"].size() > 1);
    for (int minute = 0; minute < std::ssize(batch.report["kill_curve"]["time"]); ++minute)
        check_minute(batch, minute);
    check_lulls(batch);

    // The same without the store.
    const Json direct =
        batch.ok({"batch", "game.json", "--seeds", fmt::format("1..{}", counted_seeds), "--json"})
            .json();
    CHECK(nlohmann::json(direct) == nlohmann::json(batch.report));
}
