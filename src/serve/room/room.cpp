#include "serve/room/room.hpp"

#include <numeric>

#include "io/json_text.hpp"
#include "io/parallel.hpp"
#include "net/server/spectators/spectating.hpp"
#include "serve/clock.hpp"
#include "serve/room/match_json.hpp"
#include "serve/security/secure_channel.hpp"

namespace ringfall::serve {
namespace {

constexpr Micros loading_time = 20 * net::second;

// How long a match goes on in real time for one who may return: in play, or out of it.
constexpr Micros wait_for_player = 60 * net::second;
constexpr Micros wait_for_watcher = 10 * net::second;

// After the end, for the last news and death cams.
constexpr Seconds closing_time = seconds(1);

net::RegionSplit split_over(int threads) {
    return {threads, [threads](const std::function<void(int)>& work) {
                parallel_for(threads, threads, [&](WorkQueue& queue) {
                    while (const auto region = queue.take()) work(static_cast<int>(*region));
                });
            }};
}

// Their commands come before the clients', which is the order that `verify --bots` expects.
std::unique_ptr<Bots> seated_bots(const Game& game, MatchRunner& runner) {
    std::unique_ptr<Bots> bots = game.bot_config->make_bots();
    runner.seat(*bots, game.seating.built_in_seats);
    return bots;
}

void append_datagram(net::Outbox& outbox, int peer, ByteView datagram) {
    Bytes& bytes = outbox.open(peer);
    bytes.insert(bytes.end(), datagram.begin(), datagram.end());
}

}  // namespace

Room::Room(const Game& game, const MatchPlan& plan, Seed seed, const RoomConfig& config, Micros now)
    : game_(game_of_match(game, plan)),
      config_(config),
      match_message_{{"type", "match"},
                     {"protocol", protocol_version},
                     {"id", plan.id},
                     {"queue", plan.queue}},
      opened_(now),
      runner_(game_->scenario, seed),
      bots_(seated_bots(*game_, runner_)),
      server_(runner_, game_->scenario.agent_count() + most_spectators, config.net,
              figures_.metrics),
      split_(split_over(config.push_threads)) {
    // The server has taken every seat.
    runner_.reseat(*bots_, game_->seating.built_in_seats);
    match_message_.update(match_json(*game_, config.net));
    for (const AgentId agent : game_->seating.external_seats) guests_[agent].last_here = now;
    if (!config.audit) return;
    audit_.emplace(world(), game_->scenario.ticks(config.net.spectator_delay) + 1).record();
}

AgentId Room::agent_of_peer(int peer) const {
    return server_.session(peer).agent;
}

bool Room::is_here(int peer) const {
    return guests_.at(peer).connection != 0 || server_.session(peer).present;
}

bool Room::is_out(int peer) const {
    return agent_of_peer(peer) == none || !net::is_in_play(world(), world().team_of(peer));
}

void Room::arrive(const Arrival& arrival) {
    const Scenario& scenario = game_->scenario;
    const AgentId agent = agent_of_peer(arrival.peer);
    Guest& guest = guests_[arrival.peer];
    guest = {.connection = arrival.connection, .last_here = guest.last_here};
    server_.restart(arrival.peer, arrival.udp ? net::Path::lossy : net::Path::in_memory);
    if (!arrival.udp) {
        guest.json = std::make_unique<JsonPlayer>(scenario, arrival.peer, config_.net,
                                                  figures_.metrics, arrival.wants_hashes);
    }
    if (audit_) guest.leak_check.emplace(arrival.peer, agent, scenario.tick_rate);
    Json message = match_message_;
    message.update(seat_json(scenario, agent));
    message.update(arrival.keys);
    output_.texts.push_back({guest.connection, to_line(message)});
}

void Room::read(int peer, const Json& message, Micros now) {
    try {
        handle_message(peer, message, now);
    } catch (const Error& error) {
        output_.texts.push_back(
            {guests_.at(peer).connection, error_message("message", error.what())});
    }
}

void Room::handle_message(int peer, const Json& message, Micros now) {
    Guest& guest = guests_.at(peer);
    const Schema& schema = game_->scenario.schema;
    const std::string& type = text_at(message, "type");
    if (type == "skip") {
        guest.skips = true;
    } else if (type == "leave") {
        guest.has_left = true;
        guest.loaded = true;
        server_.restart(peer, net::Path::lossy);
        disconnect(peer, now);
    } else if (!guest.json) {
        refuse_type(message, "skip or leave, since this game goes over UDP");
    } else if (type == "input") {
        JsonInput input = read_input(message, peer, schema);
        if (!begun_ || agent_of_peer(peer) == none) input.commands.clear();
        guest.json->take(input, now);
        guest.loaded = true;
    } else if (type == "spectate") {
        const std::vector<std::string>& names = schema.labels.at("agent");
        const auto found = std::ranges::find(names, text_at(message, "agent"));
        if (found == names.end()) fail("Nobody is called {}.", describe(message["agent"]));
        guest.json->spectate(narrow(found - names.begin()));
    } else {
        refuse_type(message, "input, spectate, skip, leave");
    }
}

void Room::receive(int peer, ByteView datagram, Micros now) {
    guests_.at(peer).loaded = true;
    ++figures_.metrics.packets_up;
    figures_.metrics.bytes_up += std::ssize(datagram) + envelope_to_server + net::header_bytes;
    if (begun_) server_.receive(peer, datagram, now);
}

// One who plays over UDP plays on without its WebSocket.
void Room::disconnect(int peer, Micros now) {
    Guest& guest = guests_.at(peer);
    guest.connection = 0;
    guest.last_here = now;
    if (std::exchange(guest.json, nullptr)) server_.restart(peer, net::Path::lossy);
}

bool Room::may_begin(Micros now) const {
    const auto has_loaded = [this](AgentId agent) { return guests_.at(agent).loaded; };
    return now - opened_ >= loading_time ||
           std::ranges::all_of(game_->seating.external_seats, has_loaded);
}

bool Room::is_deserted(Micros now) const {
    return std::ranges::all_of(guests_, [&](const auto& entry) {
        const auto& [peer, guest] = entry;
        if (guest.has_left) return true;
        if (is_here(peer)) return guest.skips && is_out(peer);
        return now - guest.last_here > (is_out(peer) ? wait_for_watcher : wait_for_player);
    });
}

bool Room::has_guests() const {
    return std::ranges::any_of(guests_,
                               [](const auto& entry) { return entry.second.connection != 0; });
}

void Room::tick(Micros now, Micros began, const Watcher& watch) {
    begun_ = true;
    net::NetMetrics& metrics = figures_.metrics;
    Micros last = began;
    const auto lap = [&last] {
        const Micros before = std::exchange(last, steady_now());
        return last - before;
    };
    collect_reports(now);
    if (runner_.match().over()) {
        ++ticks_since_end_;
        server_.linger();
        send_updates(now);
    } else {
        metrics.input.add(lap());
        server_.step();
        metrics.physics.add(lap());
        server_.review();
        if (watch) watch(runner_.match(), server_.played());
        metrics.review.add(lap());
        send_updates(now);
        metrics.push.add(lap());
        metrics.tick.add(last - began);
    }
    check_for_leaks();
    tell_of_endings(now);
    count_bytes();
}

void Room::play_out(const Watcher& watch) {
    while (!runner_.match().over()) {
        server_.step();
        if (watch) watch(runner_.match(), server_.played());
    }
}

void Room::collect_reports(Micros now) {
    for (auto& [peer, guest] : guests_) {
        if (guest.json && guest.loaded) guest.json->report(now, outbox_);
    }
    outbox_.drain([&](int peer, ByteView datagram) { server_.receive(peer, datagram, now); });
}

void Room::send_updates(Micros now) {
    server_.push(now, outbox_, split_);
    outbox_.drain([&](int peer, ByteView datagram) {
        if (audit_) append_datagram(audited_, peer, datagram);
        if (const auto& json = guests_.at(peer).json) return json->receive(datagram, now);
        append_datagram(output_.datagrams, peer, datagram);
        ++figures_.metrics.packets_down;
        bytes_this_tick_ += std::ssize(datagram) + envelope_to_client + net::header_bytes;
    });
    for (auto& [peer, guest] : guests_) {
        if (!guest.json) continue;
        for (std::string& text : guest.json->write(server_.shown_to(peer))) {
            bytes_this_tick_ += std::ssize(text);
            output_.texts.push_back({guest.connection, std::move(text)});
        }
    }
}

void Room::check_for_leaks() {
    if (!audit_) return;
    audit_->record();
    audited_.drain([&](int peer, ByteView datagram) {
        guests_.at(peer).leak_check->read(datagram, *audit_, figures_.metrics);
    });
}

void Room::tell_of_endings(Micros now) {
    const bool closes = !result_.empty() && ticks_since_end_ >= game_->scenario.ticks(closing_time);
    for (auto& [peer, guest] : guests_) {
        if (is_here(peer)) guest.last_here = now;
        if (guest.connection == 0) continue;
        if (agent_of_peer(peer) != none && !guest.knows_it_is_out && is_out(peer)) {
            guest.knows_it_is_out = true;
            output_.texts.push_back({guest.connection, to_line(out_json(world(), peer))});
        }
        const bool lags = server_.shown_to(peer).tick() < world().tick();
        if (!closes || (lags && !guest.skips)) continue;
        output_.texts.push_back({guest.connection, result_, true});
        disconnect(peer, now);
    }
}

void Room::count_bytes() {
    figures_.metrics.bytes_down += bytes_this_tick_;
    last_second_.push_back(std::exchange(bytes_this_tick_, 0));
    if (std::ssize(last_second_) > game_->scenario.tick_rate) last_second_.pop_front();
    figures_.worst_second =
        std::max(figures_.worst_second, std::reduce(last_second_.begin(), last_second_.end()));
}

RoomFigures Room::take_figures() {
    const auto here = [this](const auto& entry) { return is_here(entry.first); };
    return {std::exchange(figures_.metrics, {}), figures_.worst_second,
            narrow(std::ranges::count_if(guests_, here)), runner_.match().living(),
            world().tick() / world().tick_rate()};
}

}  // namespace ringfall::serve
