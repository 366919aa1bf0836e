#include "modes/cells/index/index.hpp"

#include <map>

#include "core/random.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::cells;

namespace {

using Ids = std::vector<Id>;

Ids sorted_ids(std::span<const Disc> discs) {
    Ids ids;
    for (const Disc& disc : discs) ids.push_back(disc.id);
    std::ranges::sort(ids);
    return ids;
}

// Fields of any shape, with discs that are spread, piled up and on the edges.
struct DiscField {
    Random random;
    Vec2 size;
    IndexSettings settings;

    explicit DiscField(Seed seed) : random{seed} {
        const std::array sides{centimetres(10), metres(3), metres(1000), metres(16'384)};
        size.x = sides[random.below(sides.size())];
        size.y = sides[random.below(sides.size())];
        settings.kind = seed % 4 == 0 ? IndexKind::quadtree : IndexKind::grid;
    }

    Length along(Length side) {
        const std::array special{0, side, side / 3};
        return random.chance(percent(30)) ? special[random.below(3)] : random.between(0, side);
    }
    Vec2 place() {
        const Length x = along(size.x);
        return {x, along(size.y)};
    }
    Length radius() {
        const Length most = std::max(size.x, size.y) >> random.below(8);
        return random.between(0, most);
    }
    std::vector<Disc> discs(int count) {
        std::vector<Disc> all(count);
        for (Id id = 0; id < count; ++id) all[id] = {place(), radius(), id};
        return all;
    }

    // Half of them just reach, or just miss, one of the discs.
    Search search(std::span<const Disc> among) {
        Search search{.circle = {place(), radius()}, .by_edge = random.chance(percent(50))};
        if (random.chance(percent(30))) search.ignored = {radius(), radius()};
        if (!among.empty() && random.chance(percent(50))) {
            const Length gap = search.gap_to(among[random.below(among.size())]);
            search.circle.radius = std::max(gap - random.below(2), 0);
        }
        return search;
    }
};

std::vector<Disc> found_by_brute_force(std::span<const Disc> discs, const Search& search) {
    std::vector<Disc> found;
    for (const Disc& disc : discs) {
        const Area reach = search.circle.radius + (search.by_edge ? disc.radius : 0);
        const bool ignored =
            disc.radius >= search.ignored.low && disc.radius <= search.ignored.high;
        if (!ignored && distance_squared(disc.center, search.circle.center) <= reach * reach)
            found.push_back(disc);
    }
    return found;
}

}  // namespace

TEST_CASE("an index of cells finds what brute force finds, as discs come, go and grow") {
    for (Seed seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        DiscField field(seed);
        std::vector<Disc> discs = field.discs(field.random.below(100));
        Index index(field.settings, field.size, 60, Upkeep::updated);
        index.fill(discs);
        for (Id next = 100; next < 400; ++next) {
            const int change = discs.empty() ? 0 : field.random.below(4);
            const auto any =
                discs.begin() + field.random.below(std::max<std::ptrdiff_t>(std::ssize(discs), 1));
            if (change <= 1) {
                index.insert(discs.emplace_back(Disc{field.place(), field.radius(), next}));
            } else if (change == 2) {
                index.remove(any->id);
                discs.erase(any);
            } else {
                any->radius = field.radius();
                index.set_radius(any->id, any->radius);
            }
            const Search search = field.search(discs);
            REQUIRE(sorted_ids(index.find(search)) ==
                    sorted_ids(found_by_brute_force(discs, search)));
        }
    }
}

TEST_CASE("the nearest discs are those that sorting them all gives") {
    const auto is_wanted = [](const Disc& disc) { return disc.id % 5 != 0; };
    for (Seed seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        DiscField field(seed);
        const std::vector<Disc> discs = field.discs(300);
        Index index(field.settings, field.size, 300, Upkeep::refilled);
        index.fill(discs);
        for (const int most : {1, 2, 7, 16, 64, 1000, INT32_MAX}) {
            const Search search = field.search(discs);
            std::vector<Disc> expected = found_by_brute_force(discs, search);
            std::erase_if(expected, std::not_fn(is_wanted));
            std::ranges::stable_sort(expected, {}, [&](const Disc& d) { return search.gap_to(d); });
            expected.resize(std::min<std::size_t>(expected.size(), most));
            REQUIRE(sorted_ids(index.nearest(search, most, is_wanted)) == sorted_ids(expected));
        }
    }
}

TEST_CASE("every disc that holds a centre is among the holders, and few others are") {
    int held_in_all = 0;
    int near_misses = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        DiscField field(seed);
        const std::vector<Disc> food = field.discs(field.random.between(1, 60));
        std::vector<Disc> cells = field.discs(field.random.below(150));
        for (Disc& cell : cells) {
            if (cell.id % 3 == 0) cell.radius = Search{{cell.center}}.gap_to(food[0]);
        }
        Index food_index(field.settings, field.size, 60, Upkeep::updated);
        Index cell_index(field.settings, field.size, 100, Upkeep::refilled);
        food_index.fill(food);
        cell_index.fill(cells);
        const Length least = field.radius() / 8;
        for (const Held held : {Held::anything, Held::smaller}) {
            const auto holders = food_index.holders_among(cell_index, least, held);
            for (const Disc& cell : cells) {
                Search search{{cell.center, cell.radius}};
                if (held == Held::smaller) search.ignored = {cell.radius, INT32_MAX};
                const bool holds =
                    cell.radius >= least && !found_by_brute_force(food, search).empty();
                const auto listed = std::ranges::count(holders, cell.id);
                REQUIRE((listed == 1 || (listed == 0 && !holds)));
                held_in_all += holds ? 1 : 0;
                near_misses += listed == 1 && !holds ? 1 : 0;
            }
        }
    }
    CHECK(near_misses < held_in_all / 4);
}
