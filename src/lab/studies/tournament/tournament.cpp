#include "lab/studies/tournament/tournament.hpp"

#include <limits>
#include <numeric>
#include <set>

#include "lab/metrics/summary_json.hpp"

namespace ringfall::lab {
namespace {

// How one side did in a match. The greater has beaten the other.
struct SideShowing {
    bool won = false;
    double lasted = 0;  // until its last death; for ever if anyone lives
    std::int64_t kills = 0;

    friend auto operator<=>(const SideShowing&, const SideShowing&) = default;
};

using SideNames = std::array<std::set<std::string>, 2>;

SideShowing showing_of(const MatchRecord& match, const SideNames& names, std::size_t side) {
    const std::set<std::string>& own = names[side];
    SideShowing showing;
    for (const Player& player : match.players)
        showing.won = showing.won || (player.won && own.contains(player.name));
    std::set<std::string> living = own;
    for (const Death& death : match.deaths) {
        if (own.contains(death.killer) && names[1 - side].contains(death.player)) ++showing.kills;
        if (!death.returned && living.erase(death.player) > 0) showing.lasted = death.time;
    }
    if (!living.empty()) showing.lasted = std::numeric_limits<double>::infinity();
    return showing;
}

Results results_of(const SideShowing& own, const SideShowing& other) {
    Results results{own > other ? 1 : 0, own == other ? 1 : 0, own < other ? 1 : 0, own.kills};
    results.points = own > other ? 1 : own == other ? 0.5 : 0;
    return results;
}

// The quarry's own side gets the share of it that lives, and the hunters get the rest.
double share_of_point(const MatchRecord& match, const std::set<std::string>& quarry,
                      bool keeps_it) {
    const auto dead = std::ranges::count_if(
        match.deaths, [&](const Death& death) { return quarry.contains(death.player); });
    const double taken = static_cast<double>(dead) / static_cast<double>(quarry.size());
    return keeps_it ? 1 - taken : taken;
}

bool plays_side(const Entrant& entrant, std::size_t side) {
    return !entrant.player.seats[side].empty();
}

// A player of one role may be matched only with bots that are poor at the other, and then all who
// share its role would win alike. So the scenario's bots play the other role, unless a player is
// made for it.
std::optional<std::size_t> side_for_stand_in(std::span<const Entrant> entrants) {
    std::array<bool, 2> has_specialist{};
    for (const Entrant& entrant : entrants) {
        for (const std::size_t side : {0, 1})
            has_specialist[side] = has_specialist[side] || !plays_side(entrant, 1 - side);
    }
    if (has_specialist[0] == has_specialist[1]) return std::nullopt;
    return has_specialist[0] ? 1 : 0;
}

Json results_json(const Results& results) {
    return {{"matches", results.matches()},
            {"wins", results.wins},
            {"draws", results.draws},
            {"losses", results.losses},
            {"score", figure_json(results.score())},
            {"kills", figure_json(results.kills_per_match())}};
}

Json entrant_json(const Tournament& tournament, const Entrant& entrant) {
    Json json{{"name", entrant.player.name},
              {"rating", figure_json(entrant.rating.value)},
              {"low", figure_json(entrant.rating.low)},
              {"high", figure_json(entrant.rating.high)},
              {"bot", entrant.player.bot}};
    json.update(results_json(entrant.total()));
    json["sides"] = json["against"] = Json::object();
    for (const std::size_t side : {0, 1}) {
        if (entrant.on_side[side].matches() > 0)
            json["sides"][tournament.sides[side]] = results_json(entrant.on_side[side]);
    }
    for (const std::size_t other : tournament.ranking()) {
        if (entrant.against[other].matches() == 0) continue;
        json["against"][tournament.entrants[other].player.name] =
            results_json(entrant.against[other]);
    }
    return json;
}

}  // namespace

Figure Results::score() const {
    if (matches() == 0) return std::nullopt;
    return points / static_cast<double>(matches());
}

Figure Results::kills_per_match() const {
    if (matches() == 0) return std::nullopt;
    return static_cast<double>(kills) / static_cast<double>(matches());
}

Results& Results::operator+=(const Results& other) {
    wins += other.wins;
    draws += other.draws;
    losses += other.losses;
    kills += other.kills;
    points += other.points;
    return *this;
}

Results Entrant::total() const {
    Results sum = on_side[0];
    return sum += on_side[1];
}

std::vector<std::size_t> Tournament::ranking() const {
    // Rounded, so that the last bits of the fit do not decide between equals; kills do.
    const auto merit = [&](std::size_t index) {
        const Entrant& entrant = entrants[index];
        return std::tuple(!entrant.is_stand_in(), std::round(*entrant.rating.value * 1e6),
                          entrant.total().kills_per_match());
    };
    std::vector<std::size_t> order(entrants.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), merit);
    return order;
}

Tournament plan_tournament(const Arena& arena, std::vector<Contestant> players, SeedRange seeds) {
    const std::string stand_in = "(scenario)";
    if (players.size() < 2) fail("--player: found one; a tournament needs two or more");
    Tournament tournament{seeds, {arena.sides()[0].name, arena.sides()[1].name}};
    std::vector<Entrant>& entrants = tournament.entrants;
    std::set<std::string> names{stand_in};
    for (Contestant& player : players) {
        if (!names.insert(player.name).second) {
            fail("--player: found \"{}\" twice; NAME=BOT gives a player another name", player.name);
        }
        arena.find_seats(player);
        entrants.push_back({std::move(player)});
    }
    if (const std::optional<std::size_t> side = side_for_stand_in(entrants)) {
        entrants.push_back({{stand_in}});
        entrants.back().player.seats[*side] = arena.sides()[*side].agents;
    }
    for (std::size_t a = 0; a < entrants.size(); ++a) {
        entrants[a].against.resize(entrants.size());
        for (std::size_t b = 0; b < entrants.size(); ++b) {
            if (a != b && plays_side(entrants[a], 0) && plays_side(entrants[b], 1))
                tournament.encounters.push_back({{a, b}});
        }
    }
    return tournament;
}

void play_tournament(Tournament& tournament, const Arena& arena, const Workers& workers) {
    SideNames names;
    for (const std::size_t side : {0, 1}) {
        for (const AgentId id : arena.sides()[side].agents)
            names[side].insert(arena.scenario().roster[id].name);
    }
    std::set<std::string> quarry;
    for (const AgentId id : arena.scenario().rules->quarry(arena.scenario()))
        quarry.insert(arena.scenario().roster[id].name);
    tournament.divides_points = !quarry.empty();
    std::vector<Entrant>& entrants = tournament.entrants;
    for (Encounter& encounter : tournament.encounters) {
        const GamePtr game = arena.game(entrants[encounter.players[0]].player,
                                        entrants[encounter.players[1]].player);
        play_in_order(*game, {tournament.seeds}, workers, [&](const MatchRecord& match) {
            const std::array showings{showing_of(match, names, 0), showing_of(match, names, 1)};
            for (const std::size_t side : {0, 1}) {
                Results results = results_of(showings[side], showings[1 - side]);
                if (!quarry.empty())
                    results.points =
                        share_of_point(match, quarry, names[side].contains(*quarry.begin()));
                Entrant& entrant = entrants[encounter.players[side]];
                entrant.on_side[side] += results;
                entrant.against[encounter.players[1 - side]] += results;
                if (side == 0) encounter.scores.push_back(results.points);
            }
        });
    }
    const std::size_t rated = entrants.size() - (entrants.back().is_stand_in() ? 1 : 0);
    const std::vector<Estimate> ratings =
        fit_ratings(tournament.encounters, entrants.size(), rated);
    for (std::size_t i = 0; i < entrants.size(); ++i) entrants[i].rating = ratings[i];
}

Json tournament_json(const Tournament& tournament) {
    Json json{{"seeds", to_text(tournament.seeds)},
              {"matches", tournament.matches()},
              {"sides", tournament.sides},
              {"ratings", Json::array()},
              {"stand_in", nullptr}};
    for (const std::size_t index : tournament.ranking()) {
        const Entrant& entrant = tournament.entrants[index];
        if (entrant.is_stand_in()) {
            json["stand_in"] = entrant_json(tournament, entrant);
        } else {
            json["ratings"].push_back(entrant_json(tournament, entrant));
        }
    }
    return json;
}

}  // namespace ringfall::lab
