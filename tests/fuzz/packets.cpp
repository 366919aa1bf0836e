#include "core/hash.hpp"
#include "fuzz/inputs.hpp"
#include "fuzz/random_scenario.hpp"
#include "modes/royale/bots/config.hpp"
#include "net/server/server.hpp"
#include "netsim/client_bot.hpp"
#include "play/games.hpp"

// Each part of the input is one tick for a server and a client with its bot, neither of which hears
// the other. After 'U' comes an update for the client and after 'R' a report for the server. After
// 'u' and 'r' comes a datagram for them, without its checksum.

namespace fuzz {

using namespace ringfall;
using namespace ringfall::net;

namespace {

const Game& networked_game() {
    static const GamePtr game = build_game({"busy", busy_scenarios().front()});
    return *game;
}

ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string part_of(char kind, ByteView bytes) {
    return kind + std::string(bytes.begin(), bytes.end());
}

struct Ends {
    const Scenario& scenario = networked_game().scenario;
    NetConfig config{.mtu = least_mtu, .compress = true};
    NetMetrics metrics;
    MatchRunner runner{scenario, 1};
    Server server{runner, scenario.agent_count(), config, metrics};
    Client client{scenario, 0, config, metrics};
    BotScratch scratch{static_cast<const royale::RoyaleBotConfig&>(*networked_game().bot_config)};
    ClientBot bot{scratch, 0, 1, std::nullopt};
    Outbox up;
    Outbox down;
    Micros now = 0;

    void receive(bool at_client, ByteView datagram) {
        if (at_client) return client.receive(datagram, now);
        server.receive(0, datagram, now);
    }

    void tick() {
        now += time_of(1, scenario.tick_rate);
        client.begin_frame(now);
        bot.play(client);
        client.end_frame(now, up);
        if (!server.match().over()) {
            server.step();
            server.review();
        }
        server.push(now, down);
    }
};

void run_packets(std::string_view input) {
    Ends ends;
    std::array senders{Sender(0, least_mtu, 0), Sender(0, least_mtu, 0)};
    Outbox outbox;
    ends.tick();
    for (const std::string& part : parts_of(input)) {
        if (part.empty() || part.size() > longest_message) continue;
        const ByteView bytes = bytes_of(part).subspan(1);
        const bool at_client = part[0] == 'U' || part[0] == 'u';
        if (part[0] == 'U' || part[0] == 'R') {
            senders[at_client ? 0 : 1].send(bytes, outbox);
        } else {
            Bytes& datagram = outbox.open(0);
            datagram.assign(bytes.begin(), bytes.end());
            put_word(datagram, static_cast<std::uint32_t>(hash_of(bytes, 0)));
        }
        outbox.drain([&](int, ByteView datagram) { ends.receive(at_client, datagram); });
        ends.tick();
        expect_invariants(ends.server.match());
    }
    if (ends.metrics.packets_malformed > 0) fail("a packet is malformed");
}

// What the two really say to each other: as messages and as datagrams, for each direction.
std::vector<std::string> packets_seeds() {
    std::array<std::vector<std::string>, 4> heard;
    std::array taps{Receiver(0), Receiver(0)};
    Ends ends;
    const auto carry = [&](bool down, ByteView datagram) {
        const int way = down ? 0 : 1;
        heard[way].push_back(part_of("ur"[way], datagram.first(datagram.size() - 4)));
        taps[way].receive(datagram, ends.metrics, [&](ByteView message) {
            heard[2 + way].push_back(part_of("UR"[way], message));
            return true;
        });
        ends.receive(down, datagram);
    };
    for (int tick = 0; tick < 30; ++tick) {
        ends.tick();
        ends.up.drain([&](int, ByteView datagram) { carry(false, datagram); });
        ends.down.drain([&](int, ByteView datagram) { carry(true, datagram); });
    }
    std::vector<std::string> seeds(heard.size());
    std::ranges::transform(heard, seeds.begin(), joined_parts);
    return seeds;
}

void spoil_one(std::span<std::int32_t* const> numbers, Random& random) {
    std::int32_t& number = *numbers[random.below(numbers.size())];
    number = awkward_number(number, random);
}

void add_values(Record& record, std::vector<std::int32_t*>& numbers) {
    for (std::int32_t& value : record.values) numbers.push_back(&value);
}

void mutate_packets(std::string& input, Random& random) {
    std::vector<std::string> parts = parts_of(input);
    std::string& part = parts.at(random.below(parts.size()));
    const char kind = part.at(0);
    Bytes bytes;
    if (Update u; kind == 'U' && decode(bytes_of(part).subspan(1), u)) {
        std::vector numbers{&u.sequence, &u.epoch, &u.tick, &u.frame, &u.requests};
        for (Record& notice : u.notices.records) add_values(notice, numbers);
        for (Change& change : u.changes) {
            // Not the id, since ids out of order cannot be encoded.
            for (std::int32_t& value : std::span(change.entity.values).subspan(1))
                numbers.push_back(&value);
        }
        spoil_one(numbers, random);
        u.hash.reset();
        encode(u, bytes);
    } else if (Report r; kind == 'R' && decode(bytes_of(part).subspan(1), r)) {
        std::vector numbers{&r.receipt.newest, &r.notices, &r.requests.first};
        for (Record& request : r.requests.records) add_values(request, numbers);
        for (Input& order : r.inputs) add_values(order.command, numbers);
        spoil_one(numbers, random);
        encode(r, bytes);
    }
    part = part_of(kind, bytes);
    input = joined_parts(parts);
}

}  // namespace

Target packets_target() {
    return {"packets", run_packets, packets_seeds, mutate_packets};
}

}  // namespace fuzz
