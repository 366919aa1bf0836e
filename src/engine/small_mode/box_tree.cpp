#include "engine/small_mode/box_tree.hpp"

namespace ringfall {
namespace {

constexpr std::size_t items_in_leaf = 8;

BoxTree::Bounds bounds_of_both(const BoxTree::Bounds& a, const BoxTree::Bounds& b) {
    return {box_around_both(a.box, b.box), std::min(a.rank, b.rank),
            a.team == b.team ? a.team : none};
}

Vec2 middle_of(const Box& box) {
    return box.low + Vec2{(box.high.x - box.low.x) / 2, (box.high.y - box.low.y) / 2};
}

}  // namespace

void BoxTree::build() {
    nodes_.assign(1, {.end = static_cast<std::uint32_t>(items_.size())});
    split(0);
}

// Halves the longer side of the box round the items' middles, or the list if they all coincide.
void BoxTree::split(std::size_t at) {
    const auto [first, end] = std::pair(nodes_[at].first, nodes_[at].end);
    const std::span<Item> items = std::span(items_).subspan(first, end - first);
    if (items.size() <= items_in_leaf) {
        Bounds all = items.front().bounds;
        for (const Item& item : items) all = bounds_of_both(all, item.bounds);
        nodes_[at].bounds = all;
        return;
    }
    const Vec2 any = middle_of(items.front().bounds.box);
    Box middles{any, any};
    for (const Item& item : items) {
        const Vec2 middle = middle_of(item.bounds.box);
        middles = box_around_both(middles, {middle, middle});
    }
    const Vec2 sides = middles.high - middles.low;
    std::size_t in_second = items.size() / 2;
    if (sides != Vec2{}) {
        const auto axis = sides.x >= sides.y ? &Vec2::x : &Vec2::y;
        const Length cut = middle_of(middles).*axis;
        std::size_t in_first = 0;
        for (Item& item : items) {
            if (middle_of(item.bounds.box).*axis <= cut) std::swap(item, items[in_first++]);
        }
        in_second = items.size() - in_first;
    }
    const auto children = static_cast<std::uint32_t>(nodes_.size());
    const auto border = static_cast<std::uint32_t>(end - in_second);
    nodes_.push_back({.first = first, .end = border});
    nodes_.push_back({.first = border, .end = end});
    split(children);
    split(children + 1);
    nodes_[at].children = children;
    nodes_[at].bounds = bounds_of_both(nodes_[children].bounds, nodes_[children + 1].bounds);
}

}  // namespace ringfall
