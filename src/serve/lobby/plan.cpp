#include "serve/lobby/plan.hpp"

#include <ctime>
#include <numeric>

#include <utf8.h>

#include "io/json_text.hpp"
#include "io/text.hpp"
#include "netsim/trial.hpp"
#include "serve/security/crypto.hpp"

namespace ringfall::serve {
namespace {

constexpr int longest_name = 24;  // characters
constexpr std::size_t most_queues = 8;
constexpr std::size_t most_listed_matches = 64;

int count_at(const Json& json, const char* key) {
    return narrow(number_at(json, key, 0, INT32_MAX / 1024));
}

const std::string& match_id_at(const Json& json) {
    const std::string& id = text_at(json, "id");
    if (!is_match_id(id)) fail("id: found {}; allowed: the id of a match", describe(id));
    return id;
}

}  // namespace

int QueueSpec::team_size() const {
    return std::ranges::max(teams);
}

int QueueSpec::seats() const {
    return std::reduce(teams.begin(), teams.end());
}

const QueueSpec* Offering::find(std::string_view queue) const {
    const auto found = std::ranges::find(queues, queue, &QueueSpec::name);
    return found == queues.end() ? nullptr : &*found;
}

std::string new_match_id(std::int64_t unix_seconds) {
    const std::time_t time = unix_seconds;
    std::tm calendar{};
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y%m%d-%H%M%S", gmtime_r(&time, &calendar));
    return fmt::format("{}-{:04x}", date.data(), random_number() & 0xFFFF);
}

bool is_match_id(std::string_view text) {
    return text.size() == 20 && text.find_first_not_of("0123456789abcdef-") == std::string::npos;
}

std::string read_player_name(const Json& message) {
    const std::string name(trimmed(text_at(message, "name")));
    if (name.empty() || printable(name) != name || !utf8::is_valid(name.begin(), name.end()) ||
        utf8::distance(name.begin(), name.end()) > longest_name)
        fail("A name has 1 to {} characters, and no control character.", longest_name);
    return name;
}

Json json_of(const Offering& offering) {
    Json queues = Json::array();
    for (const QueueSpec& queue : offering.queues) {
        Json& entry = queues.emplace_back(Json{{"name", queue.name}});
        for (const int size : queue.teams) entry["teams"].push_back({{"size", size}});
    }
    return {{"title", offering.title}, {"queues", queues}, {"usual_queue", offering.usual_queue}};
}

Json json_of(const MatchPlan& plan) {
    Json entrants = Json::array();
    for (const Entrant& entrant : plan.entrants)
        entrants.push_back(
            {{"name", entrant.name}, {"person", entrant.person}, {"team", entrant.team}});
    return {{"id", plan.id}, {"queue", plan.queue}, {"entrants", entrants}};
}

Json json_of(const RunningMatch& match) {
    return {{"id", match.id},
            {"queue", match.queue},
            {"people", match.people},
            {"alive", match.alive},
            {"time", match.seconds}};
}

Json json_of(const ServerStatus& status) {
    Json matches = Json::array();
    for (const RunningMatch& match : status.matches) matches.push_back(json_of(match));
    return {{"url", status.url}, {"free_rooms", status.free_rooms}, {"matches", matches}};
}

Offering read_offering(const Json& json) {
    Offering offering{.title = text_at(json, "title"), .usual_queue = text_at(json, "usual_queue")};
    for (const Json& entry : list_at(json, "queues", most_queues)) {
        QueueSpec& queue = offering.queues.emplace_back(QueueSpec{text_at(entry, "name")});
        for (const Json& team : list_at(entry, "teams", net::most_clients))
            queue.teams.push_back(narrow(number_at(team, "size", 1, net::most_clients)));
        if (queue.teams.empty()) fail("teams: found none; allowed: one or more");
    }
    if (offering.find(offering.usual_queue) == nullptr) fail("usual_queue: found no such queue");
    return offering;
}

MatchPlan read_plan(const Json& json, const Offering& offering) {
    MatchPlan plan{match_id_at(json), text_at(json, "queue")};
    const QueueSpec* queue = offering.find(plan.queue);
    if (queue == nullptr) fail("queue: found no queue called {}", describe(plan.queue));
    std::vector<int> free_seats = queue->teams;
    for (const Json& entry : list_at(json, "entrants", net::most_clients)) {
        const int team = narrow(number_at(entry, "team", 0, std::ssize(free_seats) - 1));
        if (--free_seats[team] < 0) fail("entrants: found too many in team {}", team);
        plan.entrants.push_back({read_player_name(entry), flag_at(entry, "person"), team});
    }
    return plan;
}

ServerStatus read_server_status(const Json& json) {
    ServerStatus status{text_at(json, "url"), count_at(json, "free_rooms")};
    for (const Json& match : list_at(json, "matches", most_listed_matches)) {
        status.matches.push_back({match_id_at(match), text_at(match, "queue"),
                                  count_at(match, "people"), count_at(match, "alive"),
                                  count_at(match, "time")});
    }
    return status;
}

}  // namespace ringfall::serve
