#include "engine/small_mode/box_tree.hpp"

#include <set>

#include "core/random.hpp"
#include "support/catch.hpp"

using namespace ringfall;

namespace {

// From a pile at one point to a thin scatter, in lists on both sides of the short one's length.
std::vector<BoxTree::Bounds> some_boxes(Random& random, Length largest) {
    const Length spread = std::array{0, 3, 300, metres(16'000)}[random.below(4)];
    std::vector<BoxTree::Bounds> boxes(random.between(0, 150));
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const Vec2 low = random.point_in({{}, spread});
        const Vec2 size{random.between(0, largest), random.between(0, largest)};
        boxes[i] = {{low, low + size}, i, random.between(0, 1)};
    }
    return boxes;
}

}  // namespace

TEST_CASE("a box tree offers each box within reach once, and in a long list no other") {
    Random random{1};
    BoxTree tree;
    for (int trial = 0; trial < 200; ++trial) {
        const std::vector<BoxTree::Bounds> boxes = some_boxes(random, 40);
        tree.fill(boxes.size(), [&](std::size_t i) { return boxes[i]; });
        const Vec2 place = random.point_in({{}, 300});
        const Length reach = random.between(0, 200);
        std::multiset<std::size_t> offered;
        tree.for_each_near({place, place}, reach, [&](std::size_t i) { offered.insert(i); });
        std::multiset<std::size_t> expected;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            if (boxes.size() <= BoxTree::short_list ||
                within(boxes[i].box.nearest(place), place, reach))
                expected.insert(i);
        }
        CHECK(offered == expected);
    }
}

TEST_CASE("a box tree finds the same nearest points as a sort, ties included") {
    Random random{2};
    BoxTree tree;
    for (int trial = 0; trial < 200; ++trial) {
        const std::vector<BoxTree::Bounds> points = some_boxes(random, 0);
        tree.fill(points.size(), [&](std::size_t i) { return points[i]; });
        const Vec2 place = random.point_in({{}, 300});
        std::vector<Neighbour> sorted;
        sorted.reserve(points.size());
        for (std::size_t i = 0; i < points.size(); ++i)
            sorted.push_back({distance_squared(points[i].box.low, place), i});
        std::ranges::sort(sorted);
        const Neighbour nearest =
            tree.nearest(place, [&](std::size_t i) { return points[i].box.low; });
        CHECK(nearest == (sorted.empty() ? Neighbour{INT64_MAX, 0} : sorted.front()));

        std::vector<Neighbour> room(random.between(1, 40));
        const std::span<Neighbour> found = tree.nearest(
            place, room,
            [&](std::size_t i) {
                return points[i].team == 1 ? std::optional(points[i].box.low) : std::nullopt;
            },
            [](const BoxTree::Bounds& bounds) { return bounds.team != 0; });
        std::ranges::sort(found);
        std::erase_if(sorted, [&](const Neighbour& each) { return points[each.index].team != 1; });
        sorted.resize(std::min(sorted.size(), room.size()));
        CHECK(std::ranges::equal(found, sorted));
    }
}

TEST_CASE("a search for the nearest of a pile or a crowd looks at few of them") {
    const Length spread = GENERATE(0, metres(1000));
    Random random{3};
    std::vector<Vec2> points(5000);
    for (Vec2& point : points) point = random.point_in({{}, spread});
    BoxTree tree;
    tree.fill_with_points(points.size(), [&](std::size_t i) { return points[i]; });
    int looks = 0;
    tree.nearest({metres(5), 0}, [&](std::size_t i) {
        ++looks;
        return points[i];
    });
    CHECK(looks < 30);
}
