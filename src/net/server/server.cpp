#include "net/server/server.hpp"

// The way in, and the tick. The way out is in push.cpp.

namespace ringfall::net {

Server::Server(const Scenario& scenario, Seed seed, int peers, const Terms& terms, Meters& meters)
    : terms_(terms),
      meters_(meters),
      match_(start_match(scenario, seed)),
      world_(royale::world_of(*match_)),
      outlook_(world_, terms.rings),
      watchdog_(scenario.roster.size()) {
    if (terms.spectator_delay > 0)
        echo_.emplace(scenario, seed, scenario.ticks(terms.spectator_delay), terms.rings);
    sessions_.reserve(peers);
    for (int peer = 0; peer < peers; ++peer) {
        const AgentId agent = peer < scenario.agent_count() ? peer : none;
        sessions_.emplace_back(peer, agent, terms, scenario.tick_rate);
    }
    outlook_.refresh();
    outlook_current_ = true;
}

void Server::receive(int peer, ByteView datagram, Micros now) {
    const auto read = [&](ByteView message) { return read_report(sessions_[peer], message, now); };
    sessions_[peer].receiver.receive(datagram, meters_, std::cref(read));
}

bool Server::read_report(Session& session, ByteView message, Micros now) {
    if (!decode(message, report_) || report_.receipt.newest > session.trip.sent()) return false;
    session.heard = now;
    if (!std::exchange(session.present, true)) session.needs_keyframe = true;

    session.trip.acknowledge(report_, now, meters_);
    session.replica.acknowledge(report_.receipt);
    if (session.keyframe > 0 && report_.receipt.newest >= session.keyframe) {
        if (!report_.receipt.covers(session.keyframe)) session.needs_keyframe = true;
        session.keyframe = 0;
    }
    session.notices.confirm(report_.notices, now);
    session.gatekeeper.admit(report_, world_, session.trip, now, commands_, meters_);
    session.requests.receive(report_.requests,
                             [&](const Record& request) { grant(session, request); });
    return true;
}

void Server::grant(Session& session, const Record& request) {
    if (const auto join = Requests::as<Join>(request)) {
        session.join = join;
        session.needs_keyframe = true;
    } else if (const auto spectate = Requests::as<Spectate>(request)) {
        session.wish = spectate->subject;
    } else if (const auto order = Requests::as<Order>(request)) {
        ++meters_.inputs;
        const std::optional<Command> command = command_of(*order, session.agent);
        if (command && session.agent != none) {
            commands_.push_back(*command);
        } else {
            ++meters_.inputs_rejected;
        }
    }
}

// The agent stays in the match, where the zone and its enemies can find it.
void Server::dismiss(Session& session) {
    session.present = false;
    session.sender.abandon_group();
    if (session.agent == none || !world_.alive(session.agent)) return;
    const royale::Agent& agent = world_.agents[session.agent];
    commands_.push_back(royale::Commands::pack(royale::Halt{agent.id}));
    if (agent.shots > 0) commands_.push_back(royale::Commands::pack(royale::Fire{agent.id}));
}

void Server::step() {
    std::swap(played_, commands_);
    commands_.clear();
    match_->step(played_);
    outlook_current_ = false;
}

void Server::review() {
    watchdog_.review(world_);
    for (const Event& event : world_.events) {
        const auto death = royale::Events::as<royale::DeathCamStarted>(event);
        if (!death) continue;
        ++meters_.death_cams;
        death_cams_.serve(world_, *death, sessions_[death->agent].notices);
    }
    if (echo_) echo_->follow(played_);
}

Suspicions Server::suspicions(AgentId agent) const {
    Suspicions suspicions{};
    sessions_[agent].gatekeeper.accuse(suspicions);
    watchdog_.accuse(agent, suspicions);
    return suspicions;
}

}  // namespace ringfall::net
