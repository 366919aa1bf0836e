#include "netsim/room.hpp"

#include <numeric>

#include "netsim/cheats.hpp"
#include "platform/processor.hpp"

namespace ringfall::net {
namespace {

constexpr Seconds closing_time = seconds(3);

// Longer than any datagram is under way, or waits for the parity that restores it.
constexpr Seconds audit_memory = seconds(20);

Micros cpu_time() {
    return platform::thread_time().count();
}

// The first `count` of the numbers below `all`, shuffled.
std::vector<int> draw_some(int count, int all, Random random) {
    std::vector<int> drawn(all);
    std::iota(drawn.begin(), drawn.end(), 0);
    random.shuffle(std::span(drawn));
    drawn.resize(std::min(count, all));
    return drawn;
}

}  // namespace

Room::Room(const BotConfig& bot_config, Seed seed, const Setup& setup, NetMetrics& metrics)
    : scenario_(static_cast<const royale::RoyaleBotConfig&>(bot_config).context().scenario),
      seed_(seed),
      setup_(setup),
      metrics_(metrics),
      runner_(scenario_, seed),
      server_(runner_, scenario_.agent_count() + setup.spectators, setup.config, metrics),
      scratch_(static_cast<const royale::RoyaleBotConfig&>(bot_config)),
      audit_(royale::world_of(server_.match()),
             scenario_.ticks(setup.config.spectator_delay + audit_memory)),
      gauge_(scenario_),
      ticks_left_(scenario_.ticks(closing_time)),
      last_second_(scenario_.tick_rate) {
    seat_clients();
    audit_.record();
}

void Room::seat_clients() {
    const int agents = scenario_.agent_count();
    const int peers = agents + setup_.spectators;
    const std::vector<int> cheaters =
        draw_some(setup_.cheaters, agents, Random::stream(seed_, "cheaters"));
    const std::vector<int> cut_off =
        draw_some(times(peers, setup_.outage_share), peers, Random::stream(seed_, "outages"));
    for (int peer = 0; peer < peers; ++peer) {
        const bool spared = std::ranges::find(cut_off, peer) == cut_off.end();
        LinkConditions conditions = setup_.conditions;
        if (spared) conditions.outages.clear();
        Seat& seat = seats_.emplace_back(
            Seat{.client = Client(scenario_, peer, setup_.config, metrics_),
                 .down = Link(conditions, Random::stream(seed_, "downlink", peer)),
                 .up = Link(conditions, Random::stream(seed_, "uplink", peer))});
        seat.phase = Random::stream(seed_, "phase", peer).below(time_of(1, scenario_.tick_rate));
        if (!spared) seat.outages = setup_.conditions.outages;
        if (peer >= agents) continue;
        const std::size_t place = std::ranges::find(cheaters, peer) - cheaters.begin();
        std::optional<Cheat> cheat;
        if (place < cheaters.size()) cheat = setup_.cheats[place % setup_.cheats.size()];
        seat.bot.emplace(scratch_, peer, seed_, cheat);
    }
}

void Room::carry(Link& link, ByteView datagram, Micros now) {
    if (!link.send(datagram, now)) ++metrics_.packets_lost;
}

void Room::run_client(int peer, Micros now) {
    Seat& seat = seats_[peer];
    Client& client = seat.client;
    const auto listener = [&](const Update& update,
                              std::span<const ClientSnapshot::Version> versions) {
        audit_.check(seat.bot ? peer : none, update, versions, metrics_);
    };
    seat.down.deliver(now, [&](ByteView datagram, Micros arrival) {
        client.receive(datagram, arrival, std::cref(listener));
    });
    const bool hurries =
        seat.bot && seat.bot->cheat() == Cheat::speed && ticks_ % frames_for_one_stolen == 0;
    for (int frames = hurries ? 2 : 1; frames > 0; --frames) {
        client.begin_frame(now);
        if (seat.bot) seat.bot->play(client);
        client.end_frame(now, outbox_);
    }
    outbox_.drain([&](int, ByteView datagram) {
        ++metrics_.packets_up;
        metrics_.bytes_up += std::ssize(datagram) + header_bytes;
        sample_.bytes_up += std::ssize(datagram) + header_bytes;
        carry(seat.up, datagram, now);
    });

    if (seat.bot && !seat.bot->cheat()) gauge_.note(peer, seat.bot->target(), client);
    while (!seat.outages.empty() && client.live() && client.last_update() >= seat.outages[0].end) {
        metrics_.reconnect.add((now - seat.outages[0].end) / 100);
        seat.outages = seat.outages.subspan(1);
    }
}

void Room::run_server(Micros now, const Watcher& watch) {
    const bool plays = !server_.match().over();
    const Micros began = cpu_time();
    for (int peer = 0; peer < clients(); ++peer) {
        seats_[peer].up.deliver(now, [&](ByteView datagram, Micros arrival) {
            server_.receive(peer, datagram, arrival);
        });
    }
    if (!plays) {
        server_.linger();
        return server_.push(now, outbox_);
    }
    const Micros received = cpu_time();
    server_.step();
    const Micros stepped = cpu_time();
    server_.review();
    const Micros reviewed = cpu_time();
    server_.push(now, outbox_);
    const Micros pushed = cpu_time();
    metrics_.input.add(received - began);
    metrics_.physics.add(stepped - received);
    metrics_.review.add(reviewed - stepped);
    metrics_.push.add(pushed - reviewed);
    metrics_.tick.add(pushed - began);

    audit_.record();
    gauge_.measure(server_, metrics_);
    if (watch) watch(server_.match(), server_.played());
}

void Room::tick(const Watcher& watch) {
    if (ticks_ == 0 && watch) watch(server_.match(), {});
    const Micros before = time_of(ticks_, scenario_.tick_rate);
    for (int peer = 0; peer < clients(); ++peer) run_client(peer, before + seats_[peer].phase);

    if (server_.match().over()) --ticks_left_;
    const Micros now = time_of(++ticks_, scenario_.tick_rate);
    run_server(now, watch);
    std::int64_t bytes = 0;
    outbox_.drain([&](int peer, ByteView datagram) {
        ++metrics_.packets_down;
        bytes += std::ssize(datagram) + header_bytes;
        carry(seats_[peer].down, datagram, now);
    });
    keep_books(bytes);
}

void Room::keep_books(std::int64_t bytes_down) {
    metrics_.bytes_down += bytes_down;
    sample_.bytes_down += bytes_down;
    last_second_[ticks_ % scenario_.tick_rate] = bytes_down;
    result_.worst_second =
        std::max(result_.worst_second, std::reduce(last_second_.begin(), last_second_.end()));
    if (ticks_ % scenario_.tick_rate != 0) return;
    sample_.alive = server_.match().living();
    for (const Seat& seat : seats_) sample_.live_clients += seat.client.live() ? 1 : 0;
    result_.timeline.push_back(std::exchange(sample_, {}));
}

RoomResult Room::close() {
    result_.match = runner_.result();
    result_.time = time_of(ticks_, scenario_.tick_rate);
    for (int peer = 0; peer < clients(); ++peer) {
        const Seat& seat = seats_[peer];
        for (const Outage& outage : seat.outages)
            metrics_.reconnects_unfinished += outage.start < result_.time ? 1 : 0;
        if (!seat.bot) continue;
        result_.players.push_back(
            {seat.bot->cheat(), seat.bot->has_cheated(), server_.suspicions(peer)});
    }
    return std::move(result_);
}

}  // namespace ringfall::net
