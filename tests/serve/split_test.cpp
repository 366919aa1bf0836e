#include <thread>

#include "netsim/catalogue.hpp"
#include "support/net_trial.hpp"

namespace {

// All that a server sends in the first seconds of a fight, with two spectators, and its counts.
std::pair<ringfall::net::Bytes, std::vector<std::int64_t>> broadcast_of(
    const ringfall::net::RegionSplit& split) {
    using namespace ringfall;
    using namespace ringfall::net;
    const GamePtr game = networked(*testing::game_from(testing::long_fight), "test");
    const Scenario& scenario = game->scenario;
    const int peers = scenario.agent_count() + 2;
    NetMetrics metrics;
    MatchRunner runner(scenario, 1);
    Server server(runner, peers, {}, metrics);
    const std::unique_ptr<Bots> bots = game->bot_config->make_bots();
    runner.seat(*bots, all_seats(scenario));
    std::deque<Client> clients;
    for (int peer = 0; peer < peers; ++peer)
        clients.emplace_back(scenario, peer, NetConfig{}, metrics);

    Bytes sent;
    Outbox outbox;
    for (int tick = 1; tick <= 500; ++tick) {
        const Micros now = time_of(tick, scenario.tick_rate);
        for (Client& client : clients) {
            client.begin_frame(now);
            client.end_frame(now, outbox);
        }
        outbox.drain([&](int peer, ByteView datagram) { server.receive(peer, datagram, now); });
        server.step();
        server.review();
        server.push(now, outbox, split);
        outbox.drain([&](int peer, ByteView datagram) {
            sent.insert(sent.end(), datagram.begin(), datagram.end());
            clients[peer].receive(datagram, now);
        });
    }
    CHECK(metrics.visible.sum() > 1000);
    std::vector<std::int64_t> counts;
    for (const Counter& counter : counters()) counts.push_back(metrics.*counter.member);
    return {sent, counts};
}

}  // namespace

TEST_CASE("a broadcast that is split by region has the same bytes, in any order or on threads") {
    const auto backward = [](const std::function<void(int)>& work) {
        for (const int region : {3, 2, 1, 0}) work(region);
    };
    const auto at_once = [](const std::function<void(int)>& work) {
        const std::jthread other(work, 1);
        work(0);
    };
    const auto whole = broadcast_of({});
    CHECK((broadcast_of({4, backward}) == whole));
    CHECK((broadcast_of({2, at_once}) == whole));
}
