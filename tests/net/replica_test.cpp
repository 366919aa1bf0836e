#include "net/server/replica.hpp"

#include <map>

#include "net/client/interpolation.hpp"
#include "net/server/area.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::net;

namespace {

Offer player_offer(Id id, std::int32_t x, Rank rank) {
    return {Entities::pack(Player{id, {x, 0}, {x % 7, 0}}), rank};
}

struct Mirror {
    Replica replica{20};
    ClientSnapshot snapshot{20};
    Receipt receipt;
    NetMetrics metrics;
    std::int32_t sequence = 0;

    Update next(std::span<const Offer> offers, int room, bool audit = false) {
        ++sequence;
        Update update{.sequence = sequence, .tick = sequence};
        replica.fill(update, offers, room, audit, metrics);
        return update;
    }

    void apply(const Update& update) {
        std::vector<ClientSnapshot::Version> versions;
        REQUIRE(snapshot.resolve(update, versions));
        snapshot.apply(versions);
        receipt.add(update.sequence);
        snapshot.tidy(receipt.newest);
    }

    void confirm(const Update& update) {
        apply(update);
        replica.acknowledge(receipt);
    }
};

}  // namespace

TEST_CASE("whatever is lost or late, each hash holds and the picture ends as the truth") {
    Random random{GENERATE(as<Seed>(), 1, 2, 3)};
    Mirror mirror;
    std::map<Id, std::int32_t> truth;
    std::vector<Update> under_way;
    int hashes = 0;
    for (int round = 0; round < 700; ++round) {
        const bool calm = round >= 650;
        for (int i = 0; i < 4 && !calm; ++i) {
            const Id id = random.below(30);
            truth[id] = random.below(60'000);
            if (random.chance(percent(30))) truth.erase(id);
        }
        std::vector<Offer> offers;
        offers.reserve(truth.size());
        for (const auto& [id, x] : truth) offers.push_back(player_offer(id, x, Rank::far));
        const Update update = mirror.next(offers, round % 100 < 20 ? 20 : 900, round % 5 == 0);
        if (calm || random.chance(percent(70))) under_way.push_back(update);
        if (!calm && random.chance(percent(50))) continue;
        random.shuffle(std::span(under_way));
        for (const Update& arrived : std::exchange(under_way, {})) {
            if (arrived.sequence < mirror.receipt.newest - latest_update) continue;
            mirror.apply(arrived);
            if (!arrived.hash) continue;
            REQUIRE(mirror.snapshot.hash_after(arrived.sequence) == *arrived.hash);
            ++hashes;
        }
        if (calm || random.chance(percent(50))) mirror.replica.acknowledge(mirror.receipt);
    }
    CHECK(hashes > 50);
    std::map<Id, std::int32_t> pictured;
    mirror.snapshot.for_each<Player>([&](const Player& p) { pictured[p.id] = p.place.x; });
    CHECK(pictured == truth);
    CHECK(mirror.replica.size() == std::ssize(truth));
}

TEST_CASE("what does not change is sent once") {
    Mirror mirror;
    const std::vector offers{player_offer(1, 5, Rank::always), player_offer(2, 5, Rank::far)};
    mirror.confirm(mirror.next(offers, 999));
    CHECK(mirror.next(offers, 999).changes.empty());
    CHECK(mirror.next(offers, 999, true).changes.empty());
    CHECK(mirror.metrics.enters == 2);
}

TEST_CASE("under the cap the ranks are served in their order, and none starves") {
    Mirror mirror;
    std::array<int, 5> sent{};
    std::array<int, 41> last{};
    for (int round = 1; round <= 400; ++round) {
        std::vector offers{player_offer(0, round * 99, Rank::always)};
        for (Id id = 1; id <= 40; ++id)
            offers.push_back(player_offer(id, round * 99, static_cast<Rank>(1 + id % 4)));
        const Update update = mirror.next(offers, 60);
        Bytes bytes;
        encode(update, bytes);
        REQUIRE(bytes.size() <= 60 + 12);
        for (const Change& change : update.changes) {
            ++sent[static_cast<int>(offers[change.entity.values[0]].rank)];
            last[change.entity.values[0]] = round;
        }
        REQUIRE(round - std::ranges::min(last) < 25);
        mirror.confirm(update);
    }
    CHECK(sent[0] == 400);
    for (int rank = 1; rank < 4; ++rank) CHECK(sent[rank] > sent[rank + 1] * 5 / 4);
}

TEST_CASE("a subscription holds everyone in reach") {
    const int rings = GENERATE(1, 2);
    const Vec2 field{metres(3000), metres(2000)};
    AreaGrid grid(field, metres(350), rings);
    Random random{1};
    std::vector<AreaGrid::Member> members{{field, 0, 0}, {{}, 0, 1}};
    for (Id id = 2; id < 200; ++id)
        members.push_back({{random.between(0, field.x), random.between(0, field.y)}, 0, id});
    grid.fill(members);
    for (const AreaGrid::Member& viewer : members) {
        const auto in_reach = [&](auto& m) {
            return within(m.position, viewer.position, metres(350));
        };
        const Subscription area = grid.around(viewer.position);
        std::int64_t found = 0;
        for (int row = area.first_row; row < area.end_row; ++row)
            found += std::ranges::count_if(grid.row_of(area, row), in_reach);
        REQUIRE(found == std::ranges::count_if(members, in_reach));
        REQUIRE(area.cells() <= square(2 * rings + 1));
    }
    CHECK(cells_gained({0, 3, 0, 3}, {1, 4, 1, 4}) == 5);
}

TEST_CASE("a player is interpolated, guessed at for a while, and not moved before it set off") {
    const auto version = [](Tick tick, std::int32_t x, std::int32_t speed) {
        return ClientSnapshot::Version{tick, tick, false,
                                       Entities::pack(Player{0, {x, 0}, {speed, 0}})};
    };
    // It stands until tick 98, then runs 25 cm a tick.
    const ClientSnapshot::Track track{
        0, {version(10, 0, 0), version(100, 50, 100), version(102, 100, 100)}};
    const auto x_at = [&](double tick) {
        return interpolate(track, static_cast<Moment>(tick * 256), 20)->position.x;
    };
    CHECK_FALSE(interpolate(track, 2559, 20));
    CHECK(x_at(97) == 0);
    CHECK(x_at(99) == centimetres(25));
    CHECK(x_at(100.5) == centimetres(125) / 2);
    CHECK(x_at(104) == centimetres(150));
    CHECK(x_at(200) == centimetres(225));
}
