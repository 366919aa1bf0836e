#include "core/quadtree.hpp"

namespace ringfall {

Quadtree::Quadtree(Vec2 field, QuadtreeShape shape) : field_(field), shape_(shape) {
    clear();
}

void Quadtree::clear() {
    node_count_ = 0;
    add_leaf({field_.x / 2, field_.y / 2}, 0);
}

void Quadtree::insert(std::int32_t id, Vec2 point) {
    const std::int32_t leaf = leaf_at(point);
    nodes_[leaf].entries.push_back({point, id});
    quarter_if_full(leaf);
}

void Quadtree::remove(std::int32_t id, Vec2 point) {
    std::vector<Entry>& entries = nodes_[leaf_at(point)].entries;
    *std::ranges::find(entries, id, &Entry::id) = entries.back();
    entries.pop_back();
}

std::int32_t Quadtree::leaf_at(Vec2 point) const {
    std::int32_t at = 0;
    while (nodes_[at].children != 0) at = nodes_[at].children + nodes_[at].quarter_of(point);
    return at;
}

void Quadtree::add_leaf(Vec2 center, std::int32_t level) {
    if (node_count_ == std::ssize(nodes_)) nodes_.emplace_back();
    Node& node = nodes_[node_count_++];
    node.center = center;
    node.children = 0;
    node.level = level;
    node.entries.clear();
}

void Quadtree::quarter_if_full(std::int32_t at) {
    const std::int32_t level = nodes_[at].level;
    if (std::ssize(nodes_[at].entries) <= shape_.per_node || level >= shape_.levels) return;
    // A child's centre is a quarter of this node's side from its own.
    const Vec2 offset{field_.x >> (level + 2), field_.y >> (level + 2)};
    const std::int32_t first = node_count_;
    for (const int south : {-1, 1}) {
        for (const int east : {-1, 1})
            add_leaf(nodes_[at].center + Vec2{east * offset.x, south * offset.y}, level + 1);
    }
    Node& node = nodes_[at];
    node.children = first;
    for (const Entry& entry : node.entries)
        nodes_[first + node.quarter_of(entry.point)].entries.push_back(entry);
    node.entries.clear();
    for (int quarter = 0; quarter < 4; ++quarter) quarter_if_full(first + quarter);
}

}  // namespace ringfall
