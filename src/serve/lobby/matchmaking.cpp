#include "core/sort.hpp"
#include "engine/state/ids.hpp"
#include "serve/lobby/lobby.hpp"
#include "serve/lobby/teams.hpp"

// The lobby's queues, and the servers that it sends them to.

namespace ringfall::serve {
namespace {

// A server that has not opened a match after this long is passed over.
constexpr Micros opening_time = 5 * net::second;

int people_in(const std::vector<std::vector<std::string>>& groups) {
    std::size_t people = 0;
    for (const auto& group : groups) people += group.size();
    return static_cast<int>(people);
}

}  // namespace

// The party that has been ready longest comes first.
std::vector<Lobby::Group> Lobby::waiting_in(const std::string& queue) const {
    std::map<std::int64_t, Group> by_turn;
    for (const auto& [code, party] : parties_) {
        if (party.queue != queue) continue;
        Group group;
        std::int64_t turn = 0;
        bool ready = true;
        for (const Session& session : party.members) {
            const Member& member = members_.at(session);
            if (member.connection == 0) continue;
            group.push_back(session);
            turn = std::max(turn, member.ready_order);
            ready = ready && member.ready_order != 0 && !member.planned;
        }
        if (ready && !group.empty()) by_turn[turn] = std::move(group);
    }
    std::vector<Group> groups;
    groups.reserve(by_turn.size());
    for (auto& [turn, group] : by_turn) groups.push_back(std::move(group));
    return groups;
}

void Lobby::run_countdowns(Micros now) {
    std::vector<const QueueSpec*> due;
    for (const QueueSpec& queue : offering_.queues) {
        const int waiting = people_in(waiting_in(queue.name));
        if (waiting < std::min(config_.needed, queue.seats())) {
            countdowns_.erase(queue.name);
            continue;
        }
        Micros& end = countdowns_.try_emplace(queue.name, now + config_.countdown).first->second;
        if (waiting >= queue.seats()) end = std::min(end, now);
        if (end <= now) due.push_back(&queue);
    }
    sort_by(due, [this](const QueueSpec* queue) { return countdowns_.at(queue->name); });
    for (const QueueSpec* queue : due) start_match(*queue, clock_());
}

// On the server that has the most free rooms, if any has one.
void Lobby::start_match(const QueueSpec& queue, Now now) {
    const auto free_rooms = [](const auto& entry) {
        return entry.second.opening ? 0 : entry.second.status.free_rooms;
    };
    const auto server = std::ranges::max_element(servers_, {}, free_rooms);
    if (server == servers_.end() || free_rooms(*server) == 0) return;

    const std::vector<Group> groups = waiting_in(queue.name);
    std::vector<int> sizes;
    sizes.reserve(groups.size());
    for (const Group& group : groups) sizes.push_back(narrow(std::ssize(group)));
    const std::vector<int> teams = place_parties(sizes, queue.teams);
    Opening opening{{new_match_id(now.unix_seconds), queue.name}, {}, now.steady + opening_time};
    for (std::size_t party = 0; party < groups.size(); ++party) {
        if (teams[party] == none) continue;
        for (const Session& session : groups[party]) {
            Member& member = members_.at(session);
            member.planned = true;
            opening.plan.entrants.push_back({member.name, member.person, teams[party]});
            opening.sessions.push_back(session);
        }
    }
    if (opening.sessions.empty()) return;
    countdowns_.erase(queue.name);
    open_match_(server->first, server->second.opening.emplace(std::move(opening)).plan);
}

// If the match was not opened, its entrants are back at the head of their queue.
void Lobby::end_opening(Server& server, bool opened) {
    const Opening opening = *std::exchange(server.opening, std::nullopt);
    if (!opened) countdowns_[opening.plan.queue] = clock_().steady;
    for (std::int64_t place = 0; place < std::ssize(opening.sessions); ++place) {
        const auto found = members_.find(opening.sessions[place]);
        if (found == members_.end()) continue;
        Member& member = found->second;
        member.planned = false;
        if (!opened) continue;
        member.ready_order = 0;
        ++seats_given_;
        give_seat(member, server.status, {.match = opening.plan.id, .holder = place});
        send_lobby_to_party(member.party);
    }
}

void Lobby::update_server(ServerId id, ServerStatus status) {
    Server& server = servers_[id];
    server.status = std::move(status);
    if (!server.opening) return;
    if (std::ranges::count(server.status.matches, server.opening->plan.id, &RunningMatch::id) > 0)
        end_opening(server, true);
}

void Lobby::remove_server(ServerId id) {
    auto server = servers_.extract(id);
    if (server && server.mapped().opening) end_opening(server.mapped(), false);
}

std::vector<ServerStatus> Lobby::servers() const {
    std::vector<ServerStatus> list;
    list.reserve(servers_.size());
    for (const auto& [id, server] : servers_) list.push_back(server.status);
    return list;
}

Json Lobby::overview(Micros now) const {
    Json queues = Json::array();
    for (const QueueSpec& queue : offering_.queues) {
        Json countdown;
        if (const auto end = countdowns_.find(queue.name); end != countdowns_.end())
            countdown = divide_up(std::max<Micros>(0, end->second - now), net::second);
        queues.push_back({{"name", queue.name},
                          {"team_size", queue.team_size()},
                          {"seats", queue.seats()},
                          {"waiting", people_in(waiting_in(queue.name))},
                          {"countdown", countdown}});
    }
    std::int64_t free_rooms = 0;
    Json matches = Json::array();
    for (const auto& [id, server] : servers_) {
        free_rooms += server.status.free_rooms;
        for (const RunningMatch& match : server.status.matches) matches.push_back(json_of(match));
    }
    return {{"queues", queues},
            {"needed", config_.needed},
            {"free_rooms", free_rooms},
            {"matches", matches}};
}

}  // namespace ringfall::serve
