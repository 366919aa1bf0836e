#pragma once

#include "serve/protocol.hpp"

// What a lobby and the servers behind it tell each other. The readers fail on what is not sound.

namespace ringfall::serve {

struct QueueSpec {
    std::string name;
    std::vector<int> teams;  // their sizes; never empty

    int team_size() const;  // the largest
    int seats() const;

    friend bool operator==(const QueueSpec&, const QueueSpec&) = default;
};

// What a server can play.
struct Offering {
    std::string title;
    std::vector<QueueSpec> queues;
    std::string usual_queue;  // the scenario's own

    const QueueSpec* find(std::string_view queue) const;

    friend bool operator==(const Offering&, const Offering&) = default;
};

struct Entrant {
    std::string name;
    bool person = true;  // or else a program
    int team = 0;

    friend bool operator==(const Entrant&, const Entrant&) = default;
};

// A match that a lobby has put together.
struct MatchPlan {
    std::string id;
    std::string queue;
    std::vector<Entrant> entrants;

    friend bool operator==(const MatchPlan&, const MatchPlan&) = default;
};

struct RunningMatch {
    std::string id;
    std::string queue;
    int people = 0;
    int alive = 0;
    int seconds = 0;
};

struct ServerStatus {
    std::string url;  // empty for the lobby's own process
    int free_rooms = 0;
    std::vector<RunningMatch> matches;
};

// "20261226-091500-5c1e": the time in UTC, and four random digits. It says nothing of the seed.
std::string new_match_id(std::int64_t unix_seconds);
bool is_match_id(std::string_view text);

// The message's "name", without the blanks around it.
std::string read_player_name(const Json& message);

Json json_of(const Offering& offering);
Json json_of(const MatchPlan& plan);
Json json_of(const RunningMatch& match);
Json json_of(const ServerStatus& status);

Offering read_offering(const Json& json);
MatchPlan read_plan(const Json& json, const Offering& offering);
ServerStatus read_server_status(const Json& json);

}  // namespace ringfall::serve
