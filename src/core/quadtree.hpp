#pragma once

#include <vector>

#include "core/point_queries.hpp"

namespace ringfall {

struct QuadtreeShape {
    std::int32_t per_node = 10;  // a leaf with more is quartered,
    std::int32_t levels = 5;     // unless it is this far below the root
};

// A quadtree of points with ids. A node knows only the point where it is quartered, so points
// outside the field count to its border leaves. Clearing keeps all memory for the next filling.
class Quadtree : public PointQueries<Quadtree> {
public:
    explicit Quadtree(Vec2 field, QuadtreeShape shape = {});

    void clear();
    void insert(std::int32_t id, Vec2 point);

    // It must have been inserted at that point. Leaves that become empty are not joined.
    void remove(std::int32_t id, Vec2 point);

    template <class Visit>
    void for_each_in_box(Vec2 low, Vec2 high, Visit&& visit) const {
        visit_node(0, low, high, [&](const Entry& entry) {
            if (entry.in_box(low, high)) visit(entry);
        });
    }

    template <class Visit>
    void for_each_near(std::span<const Circle> circles, Visit&& visit) const {
        for (std::size_t i = 0; i < circles.size(); ++i) {
            visit_node(0, low_corner(circles[i]), high_corner(circles[i]),
                       [&](const Entry& entry) { visit(i, entry); });
        }
    }

    std::int32_t leaf_count() const { return (node_count_ - 1) / 4 * 3 + 1; }

private:
    struct Node {
        Vec2 center;
        std::int32_t children = 0;  // the first of four, or 0 in a leaf
        std::int32_t level = 0;
        std::vector<Entry> entries;  // of a leaf

        // 1 for the east, plus 2 for the south.
        int quarter_of(Vec2 point) const {
            return (point.x >= center.x ? 1 : 0) + (point.y >= center.y ? 2 : 0);
        }
    };

    template <class Visit>
    void visit_node(std::int32_t at, Vec2 low, Vec2 high, const Visit& visit) const {
        while (nodes_[at].children != 0) {
            const Node& node = nodes_[at];
            const int first = node.quarter_of(low);
            const int last = node.quarter_of(high);
            if (first != last) visit_node(node.children + first, low, high, visit);
            if (last - first == 3) {
                visit_node(node.children + 1, low, high, visit);
                visit_node(node.children + 2, low, high, visit);
            }
            at = node.children + last;
        }
        for (const Entry& entry : nodes_[at].entries) visit(entry);
    }

    std::int32_t leaf_at(Vec2 point) const;
    void add_leaf(Vec2 center, std::int32_t level);
    void quarter_if_full(std::int32_t at);

    Vec2 field_;
    QuadtreeShape shape_;
    std::vector<Node> nodes_;
    std::int32_t node_count_ = 0;  // those in use
};

}  // namespace ringfall
