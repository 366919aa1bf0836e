#include "net/server/server.hpp"

// The way in, and the tick. The way out is in push.cpp.

namespace ringfall::net {

Server::Server(MatchRunner& runner, int peers, const NetConfig& config, NetMetrics& metrics)
    : config_(config),
      metrics_(metrics),
      runner_(runner),
      world_(royale::world_of(runner.match())),
      visibility_(world_, config.rings),
      aim_monitor_(world_.agents.size()) {
    const Scenario& scenario = world_.scenario;
    std::vector<AgentId> seats = all_seats(scenario);
    seats.resize(std::min(peers, scenario.agent_count()));
    runner.seat(commands_, seats);
    if (config.spectator_delay > 0)
        delayed_match_.emplace(scenario, runner.seed(), scenario.ticks(config.spectator_delay),
                               config.rings);
    sessions_.reserve(peers);
    for (int peer = 0; peer < peers; ++peer) {
        const AgentId agent = peer < scenario.agent_count() ? peer : none;
        sessions_.emplace_back(peer, agent, config, scenario.tick_rate);
    }
    visibility_.refresh();
    visibility_current_ = true;
}

void Server::receive(int peer, ByteView datagram, Micros now) {
    const auto read = [&](ByteView message) { return read_report(sessions_[peer], message, now); };
    sessions_[peer].receiver.receive(datagram, metrics_, std::cref(read));
}

bool Server::read_report(Session& session, ByteView message, Micros now) {
    if (!decode(message, report_) || report_.receipt.newest > session.trip.sent()) return false;
    session.heard = now;
    if (!std::exchange(session.present, true)) session.needs_keyframe = true;

    session.trip.acknowledge(report_, now, metrics_);
    session.replica.acknowledge(report_.receipt);
    if (session.keyframe > 0 && report_.receipt.newest >= session.keyframe) {
        if (!report_.receipt.covers(session.keyframe)) session.needs_keyframe = true;
        session.keyframe = 0;
    }
    session.notices.confirm(report_.notices, now);
    session.validator.admit(report_, world_, session.trip, now, commands_, metrics_);
    session.requests.receive(report_.requests,
                             [&](const Record& request) { handle_request(session, request); });
    return true;
}

void Server::handle_request(Session& session, const Record& request) {
    if (const auto join = Requests::as<Join>(request)) {
        session.join = join;
        session.needs_keyframe = true;
    } else if (const auto spectate = Requests::as<Spectate>(request)) {
        session.wanted_subject = spectate->subject;
    } else if (const auto order = Requests::as<Order>(request)) {
        ++metrics_.inputs;
        if (const auto command = session.validator.admit(*order, world_.tick())) {
            commands_.push(*command);
        } else {
            ++metrics_.inputs_rejected;
        }
    }
}

// The agent stays in the match, where the zone and its enemies can find it.
void Server::dismiss(Session& session) {
    session.present = false;
    session.sender.abandon_group();
    if (session.agent == none || !world_.alive(session.agent)) return;
    const royale::Agent& agent = world_.agents[session.agent];
    commands_.push(royale::Commands::pack(royale::Halt{agent.id}));
    if (agent.shots > 0) commands_.push(royale::Commands::pack(royale::Fire{agent.id}));
}

void Server::restart(int peer, Path path) {
    Session& session = sessions_[peer];
    if (session.present) dismiss(session);
    Session fresh(peer, session.agent, config_, world_.tick_rate(), path);
    fresh.validator = session.validator;
    fresh.validator.restart();
    session = std::move(fresh);
}

void Server::step() {
    played_ = runner_.decide();
    runner_.step(played_);
    visibility_current_ = false;
}

void Server::review() {
    aim_monitor_.review(world_);
    for (const Event& event : world_.events) {
        // Unless a mate is in play, one who dies goes on to watch the killer.
        const auto kill = royale::Events::as<royale::Killed>(event);
        if (kill && kill->victim < std::ssize(sessions_))
            sessions_[kill->victim].subject = kill->killer;
        const auto death = royale::Events::as<royale::DeathCamStarted>(event);
        if (!death) continue;
        ++metrics_.death_cams;
        if (death->agent >= std::ssize(sessions_)) continue;
        death_cams_.serve(world_, *death, sessions_[death->agent].notices);
    }
    if (delayed_match_) delayed_match_->follow(played_);
}

void Server::linger() {
    if (delayed_match_) delayed_match_->step();
}

const royale::World& Server::shown_to(int peer) const {
    return sessions_[peer].delayed ? delayed_match_->world() : world_;
}

Suspicions Server::suspicions(AgentId agent) const {
    Suspicions suspicions{};
    sessions_[agent].validator.accuse(suspicions);
    aim_monitor_.accuse(agent, suspicions);
    return suspicions;
}

}  // namespace ringfall::net
