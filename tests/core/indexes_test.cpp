#include <set>

#include "core/grid.hpp"
#include "core/quadtree.hpp"
#include "core/random.hpp"
#include "support/property.hpp"

using namespace ringfall;

namespace {

// Of a disc and a centre inside it.
using Pairs = std::multiset<std::pair<int, int>>;

// Some lie off the field, some on the lines where it is cut, and some on each other.
Circle any_disc(Vec2 field, Random& random) {
    const auto coordinate = [&](Length side) {
        if (random.chance(percent(30))) return scale(side, random.between(0, 8), 8);
        return random.between(-side / 8, side + side / 8);
    };
    const Length x = coordinate(field.x);
    const Length y = coordinate(field.y);
    const Length most = field.x >> random.between(0, 8);
    return {{x, y}, random.chance(percent(10)) ? field.x / 8 : random.between(0, most)};
}

Pairs brute_force_pairs(const std::vector<Circle>& discs) {
    Pairs pairs;
    for (int a = 0; a < std::ssize(discs); ++a) {
        for (int b = 0; b < std::ssize(discs); ++b) {
            if (contains(discs[a], discs[b].center)) pairs.emplace(a, b);
        }
    }
    return pairs;
}

template <class Index>
void check_pairs(const Index& index, const std::vector<Circle>& discs, const Pairs& expected) {
    Pairs visited;
    Pairs gathered;
    std::vector<IndexedPoint> room(discs.size() + 1);
    for (int a = 0; a < std::ssize(discs); ++a) {
        index.for_each_in(discs[a], [&](const IndexedPoint& b) { visited.emplace(a, b.id); });
        for (const IndexedPoint& b : index.gather(discs[a], room)) gathered.emplace(a, b.id);
    }
    RC_ASSERT(visited == expected);
    RC_ASSERT(gathered == expected);

    std::vector<std::int32_t> counts(discs.size());
    index.count_in(discs, counts);
    for (const auto& pair : expected) --counts[pair.first];
    RC_ASSERT(counts == std::vector<std::int32_t>(discs.size()));
}

}  // namespace

TEST_CASE("the grid and the quadtree find exactly the pairs that brute force finds") {
    check_property([] {
        const Vec2 field{any_in(metres(1), metres(16'000)), any_in(metres(1), metres(16'000))};
        Random random{any_in<Seed>(0, 1'000'000)};
        Grid grid(field, std::max(field.x, field.y) / any_in(1, 40), 0);
        Quadtree tree(field, {any_in(1, 12), any_in(0, 8)});
        for (int filling = 0; filling < 2; ++filling) {
            std::vector<Circle> discs(any_in(0, 70));
            grid.clear();
            tree.clear();
            const auto place = [&](int id) {
                discs[id] = any_disc(field, random);
                grid.insert(id, discs[id].center);
                tree.insert(id, discs[id].center);
            };
            for (int id = 0; id < std::ssize(discs); ++id) place(id);
            for (int id = 0; id < std::ssize(discs); id += 3) {
                grid.remove(id, discs[id].center);
                tree.remove(id, discs[id].center);
            }
            for (int id = 0; id < std::ssize(discs); id += 3) place(id);

            const Pairs expected = brute_force_pairs(discs);
            check_pairs(grid, discs, expected);
            check_pairs(tree, discs, expected);
        }
    });
}

TEST_CASE("a query over more lists than the grid follows at once misses none") {
    Grid grid({metres(40), metres(40)}, metres(1), 0);
    for (int id = 0; id < 3200; ++id) grid.insert(id, {metres(id % 40), metres(id / 40 % 40)});
    std::vector<IndexedPoint> room(3201);
    CHECK(grid.gather({{metres(20), metres(20)}, metres(30)}, room).size() == 3200);
}

TEST_CASE("a quadtree holds 10 points in a node, and is cut evenly for 5 levels") {
    Quadtree tree({metres(320), metres(320)});
    for (int id = 0; id < 10; ++id) tree.insert(id, {metres(5), metres(5)});
    CHECK(tree.leaf_count() == 1);
    tree.insert(10, {metres(5), metres(5)});
    CHECK(tree.leaf_count() == 1 + 3 * 5);

    // Even cuts leave each of the 1,024 leaves its own 11 points.
    tree.clear();
    for (int id = 0; id < 11 * 1024; ++id)
        tree.insert(id, {metres(id % 32 * 10 + 5), metres(id / 32 % 32 * 10 + 5)});
    CHECK(tree.leaf_count() == 1024);
    int offered = 0;
    const Circle in_one_leaf{{metres(215), metres(95)}, metres(4)};
    tree.for_each_near({&in_one_leaf, 1}, [&](std::size_t, const IndexedPoint&) { ++offered; });
    CHECK(offered == 11);
}
