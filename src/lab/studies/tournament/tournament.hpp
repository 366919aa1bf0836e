#pragma once

#include "lab/run/workers.hpp"
#include "lab/studies/tournament/arena.hpp"
#include "lab/studies/tournament/ratings.hpp"

namespace ringfall::lab {

// Some matches, as one player saw them.
struct Results {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    std::int64_t kills = 0;  // of the other side's agents
    double points = 0;       // each match has one to give

    std::int64_t matches() const { return wins + draws + losses; }
    Figure score() const;  // points a match
    Figure kills_per_match() const;
    Results& operator+=(const Results& other);
};

struct Entrant {
    Contestant player;
    Estimate rating;
    std::array<Results, 2> on_side;
    std::vector<Results> against;  // by the opponent's place in the list of entrants

    Results total() const;

    // The scenario's own bots, who stand in where the players' roles leave them no opponent.
    bool is_stand_in() const { return player.bot.is_null(); }
};

struct Tournament {
    SeedRange seeds;
    std::array<std::string, 2> sides;
    std::vector<Entrant> entrants;      // in the order given, and then any stand-in
    std::vector<Encounter> encounters;  // each with the player of the first side first
    bool divides_points = false;        // by Rules::quarry(); otherwise a draw gives half

    std::uint64_t matches() const { return encounters.size() * SeedPlan{seeds}.size(); }

    // Indexes of the entrants, best first. The stand-in comes last.
    std::vector<std::size_t> ranking() const;
};

// Every player meets every other on each side that it can play. Nothing is played yet.
Tournament plan_tournament(const Arena& arena, std::vector<Contestant> players, SeedRange seeds);

void play_tournament(Tournament& tournament, const Arena& arena, const Workers& workers);

Json tournament_json(const Tournament& tournament);

}  // namespace ringfall::lab
