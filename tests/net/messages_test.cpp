#include "net/wire/messages.hpp"

#include "engine/control/runner.hpp"
#include "net/client/client.hpp"
#include "net/server/server.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace ringfall;
using namespace ringfall::net;
using royale::Commands;

namespace {

Update sample_update() {
    return {.sequence = 300,
            .epoch = 2,
            .tick = 70'000,
            .frame = 12,
            .hash = 0xDEADBEEF,
            .noises = {{17}, {130}},
            .notices = {5, {Notices::pack(News{9, 8, 1}), Notices::pack(News{10, 8, 2})}},
            .changes = {{{0, {3, INT32_MIN, INT32_MAX}}},
                        {{5, {4, 1, -1}}, oldest_base},
                        {{5, {900}}, Change::gone}}};
}

Report sample_report() {
    return {.frame = 99,
            .receipt = {40, 0x80000001},
            .held = 12'300,
            .requests = {3, {Requests::pack(Spectate{4})}},
            .inputs = {{97, Commands::pack(royale::Move{0, {-5, 7}})},
                       {99, Commands::pack(royale::Fire{0, 1, -2, 3}), Moment{1} << 36}}};
}

template <class Message>
Bytes bytes_of(const Message& message) {
    Bytes bytes;
    encode(message, bytes);
    return bytes;
}

// With a true checksum, whatever it says.
template <class Receive>
void post(Sender& sender, ByteView message, Receive&& receive) {
    Outbox outbox;
    sender.send(message, outbox);
    outbox.drain([&](int, ByteView datagram) { receive(datagram); });
}

constexpr std::string_view two_idle = R"({"agents": [{"count": 2, "bot": "idle"}]})";

}  // namespace

TEST_CASE("an update has the bytes that the manual gives") {
    const Update update{.sequence = 300,
                        .epoch = 1,
                        .tick = 5,
                        .subject = 2,
                        .frame = 4,
                        .requests = 1,
                        .changes = {{{Entities::kind<Player>, {7, 3, -2}}, 4}}};
    CHECK(bytes_of(update) == Bytes{0xAC, 2, 1, 5, 3, 4, 1, 0, 0, 0, 1, 7, 3 << 5 | 4, 6, 3});
}

TEST_CASE("messages come back as they were") {
    Update update;
    REQUIRE(decode(bytes_of(sample_update()), update));
    CHECK(update == sample_update());
    Report report;
    REQUIRE(decode(bytes_of(sample_report()), report));
    CHECK(report == sample_report());
    const Bytes whole = bytes_of(report);
    for (std::size_t size = 0; size < whole.size(); ++size)
        CHECK_FALSE(decode(ByteView(whole).first(size), report));
}

TEST_CASE("a place is the nearest centimetre, in 16 bits each way") {
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const Vec2 point = random.point_in({{metres(8000), metres(8000)}, metres(8000)});
        const PackedPoint place = pack_point(point);
        const Vec2 error = unpack_point(place) - point;
        REQUIRE(std::max(place.x, place.y) <= 0xFFFF);
        REQUIRE(std::max(std::abs(error.x), std::abs(error.y)) <= centimetres(1) / 2);
    }
}

TEST_CASE("a receipt covers exactly what was added, 32 updates back") {
    Random random{1};
    Receipt receipt;
    std::vector<bool> added(3000);
    for (int front = 1; front < 2900; front += random.chance(percent(2)) ? 40 : 1) {
        const int sequence = std::max(1, front - random.below(6));
        receipt.add(sequence);
        added[sequence] = true;
        for (int asked = std::max(1, front - 50); asked <= front; ++asked)
            REQUIRE(receipt.covers(asked) == (added[asked] && asked >= receipt.newest - 32));
    }
}

TEST_CASE("an update that makes no sense is counted, and changes nothing") {
    const GamePtr game = testing::game_from(two_idle);
    NetMetrics metrics;
    Client client(game->scenario, 0, {}, metrics);
    Sender sender(0, 1200, 0);
    const auto give = [&](ByteView message) {
        post(sender, message, [&](ByteView datagram) { client.receive(datagram, 0); });
    };
    const Change player{Entities::pack(Player{1, {500, 600}})};
    give(bytes_of(Update{.sequence = 1, .epoch = 1, .changes = {player}}));
    const std::uint32_t before = client.snapshot().hash_after(9);
    REQUIRE(before == fingerprint(player.entity));

    const Record wrong =
        GENERATE(Entities::pack(Player{2}), Entities::pack(Player{1, {70'000}}),
                 Record{kind_of(&royale::Observation::items), {1, 3}},
                 Record{kind_of(&royale::Observation::location), {0, -1}},
                 Record{kind_of(&royale::Observation::self), {0, 99}}, Record{99, {1}});
    Update update{.sequence = 2, .epoch = 2, .notices = {0, {Notices::pack(News{})}}};
    update.changes = {{Entities::pack(Player{0})}, {wrong}};
    give(bytes_of(update));
    update.changes.pop_back();
    Bytes cut = bytes_of(update);
    cut.pop_back();
    give(cut);
    CHECK(metrics.packets_malformed == 2);
    CHECK(client.snapshot().hash_after(9) == before);
    CHECK(client.epoch() == 1);
    CHECK(client.news().empty());
}

TEST_CASE("a wrong hash is a desync, and the client asks for a keyframe") {
    const GamePtr game = testing::game_from(two_idle);
    NetMetrics metrics;
    Client client(game->scenario, 0, {}, metrics);
    Sender sender(0, 1200, 0);
    const auto give = [&](const Update& update) {
        post(sender, bytes_of(update), [&](ByteView datagram) { client.receive(datagram, 0); });
    };
    give({.sequence = 1, .epoch = 1, .hash = 0, .notices = {0, {Notices::pack(CaughtUp{1, 1})}}});
    REQUIRE(client.live());
    give({.sequence = 2, .epoch = 1, .hash = 1});
    CHECK(metrics.desyncs == 1);
    CHECK_FALSE(client.live());
}

TEST_CASE("the server plays an input once, for its sender's agent, and no garbled one harms it") {
    const GamePtr game = testing::game_from(two_idle);
    NetMetrics metrics;
    MatchRunner runner(game->scenario, 1);
    Server server(runner, 2, {}, metrics);
    Sender sender(1, 1200, 0);
    const auto give = [&](ByteView message) {
        post(sender, message, [&](ByteView datagram) { server.receive(1, datagram, 0); });
    };
    const royale::Move move{0, testing::at(9, 9)};
    Report report{.frame = 1, .inputs = {{1, Commands::pack(move)}}};
    give(bytes_of(report));
    report.frame = 2;
    give(bytes_of(report));
    report.receipt.newest = 5;  // never sent
    report.frame = report.inputs[0].frame = 3;
    give(bytes_of(report));
    server.step();
    REQUIRE(server.played().size() == 1);
    CHECK(server.played()[0] == Commands::pack(royale::Move{1, move.target}));
    CHECK(metrics.packets_malformed == 1);

    Random random{1};
    Outbox outbox;
    for (int i = 0; i < 3000; ++i) {
        report = sample_report();
        report.receipt = {};
        Bytes bytes = bytes_of(report);
        const std::size_t at = random.below(bytes.size());
        bytes[at] = static_cast<std::uint8_t>(random.next());
        give(bytes);
        server.step();
        server.push(0, outbox);
        REQUIRE(server.match().broken_invariant() == std::nullopt);
    }
    CHECK(metrics.packets_malformed > 500);
}
