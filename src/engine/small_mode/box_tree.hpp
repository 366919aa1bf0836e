#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/small_mode/boxes.hpp"
#include "engine/state/ids.hpp"

namespace ringfall {

// An item of a search for the nearest. The lesser is the nearer, or the earlier in its list.
struct Neighbour {
    Area distance_squared = 0;
    std::size_t index = 0;

    friend constexpr auto operator<=>(const Neighbour&, const Neighbour&) = default;
};

// A bounding volume hierarchy over a list, to be filled anew at each tick. Unlike a grid it needs
// no cell size, so it serves for crowds and piles at one point as well as for empty ground. It only
// spares a caller items that cannot matter: each that it offers must still be tested. For a short
// list it builds nothing, and offers all.
class BoxTree {
public:
    static constexpr std::size_t short_list = 24;

    // Of one item, or of all in a branch.
    struct Bounds {
        Box box;
        std::uint64_t rank = 0;  // the least; equally near items are offered roughly by rank
        TeamId team = none;      // none if they differ
    };

    template <class BoundsOf>
    void fill(std::size_t count, BoundsOf&& bounds_of) {
        count_ = count;
        if (count <= short_list) return;
        items_.clear();
        for (std::size_t index = 0; index < count; ++index)
            items_.push_back({bounds_of(index), index});
        build();
    }

    // With the indexes as ranks, as nearest() needs.
    template <class PlaceOf>
    void fill_with_points(std::size_t count, PlaceOf&& place_of) {
        fill(count, [&](std::size_t index) {
            const Vec2 place = place_of(index);
            return Bounds{{place, place}, index};
        });
    }

    // Calls visit(index) for at least each item that wanted(bounds, squared gap from the box)
    // accepts, nearer branches first. That must accept a branch if it would accept any item in it,
    // and may grow stricter as the search goes on. No result may depend on the order of the visits.
    template <class Wanted, class Visit>
    void search(const Box& from, Wanted&& wanted, Visit&& visit) const {
        if (count_ > short_list)
            return search_node(0, gap_squared(from, nodes_[0].bounds.box), from, wanted, visit);
        for (std::size_t index = 0; index < count_; ++index) visit(index);
    }

    // Offers at least each item within `reach` of the box.
    template <class Visit>
    void for_each_near(const Box& from, Length reach, Visit&& visit) const {
        search(from, [reach](const Bounds&, Area gap) { return gap <= square(reach); }, visit);
    }

    // Fills `room` with the items nearest to a place, nearest first, and returns the part that they
    // take. Ranks must be the indexes. place_of(index) gives a point of the item's box, or nothing
    // to pass it over, and wanted(bounds) may rule out branches of those.
    template <class PlaceOf, class Wanted>
    std::span<Neighbour> nearest(Vec2 place, std::span<Neighbour> room, PlaceOf&& place_of,
                                 Wanted&& wanted) const {
        std::size_t count = 0;
        const auto has_room_for = [&](Neighbour item) {
            return count < room.size() || item < room.back();
        };
        search(
            {place, place},
            [&](const Bounds& bounds, Area gap) {
                return has_room_for({gap, static_cast<std::size_t>(bounds.rank)}) && wanted(bounds);
            },
            [&](std::size_t index) {
                const std::optional<Vec2> there = place_of(index);
                if (!there) return;
                const Neighbour item{distance_squared(place, *there), index};
                if (!has_room_for(item)) return;
                count = std::min(count + 1, room.size());
                std::size_t at = count - 1;
                for (; at > 0 && item < room[at - 1]; --at) room[at] = room[at - 1];
                room[at] = item;
            });
        return room.first(count);
    }

    // The one nearest, for items that all have a place. If there is none, it is infinitely far.
    template <class PlaceOf>
    Neighbour nearest(Vec2 place, PlaceOf&& place_of) const {
        Neighbour best{INT64_MAX, count_};
        search(
            {place, place},
            [&](const Bounds& bounds, Area gap) {
                return Neighbour{gap, static_cast<std::size_t>(bounds.rank)} < best;
            },
            [&](std::size_t index) {
                best = std::min(best, {distance_squared(place, place_of(index)), index});
            });
        return best;
    }

private:
    struct Item {
        Bounds bounds;
        std::size_t index = 0;
    };

    struct Node {
        Bounds bounds;
        std::uint32_t first = 0;  // of its items
        std::uint32_t end = 0;
        std::uint32_t children = 0;  // the first of two, or 0 in a leaf
    };

    void build();
    void split(std::size_t at);

    template <class Wanted, class Visit>
    void search_node(std::size_t at, Area gap, const Box& from, Wanted& wanted,
                     Visit& visit) const {
        const Node& node = nodes_[at];
        if (!wanted(node.bounds, gap)) return;
        if (node.children == 0) {
            for (std::size_t i = node.first; i < node.end; ++i) {
                const Item& item = items_[i];
                if (wanted(item.bounds, gap_squared(from, item.bounds.box))) visit(item.index);
            }
            return;
        }
        const auto key_of = [&](std::size_t child) {
            const Bounds& bounds = nodes_[node.children + child].bounds;
            return std::pair(gap_squared(from, bounds.box), bounds.rank);
        };
        const std::array keys{key_of(0), key_of(1)};
        const std::size_t nearer = keys[1] < keys[0] ? 1 : 0;
        for (const std::size_t child : {nearer, 1 - nearer})
            search_node(node.children + child, keys[child].first, from, wanted, visit);
    }

    std::size_t count_ = 0;
    std::vector<Item> items_;
    std::vector<Node> nodes_;
};

}  // namespace ringfall
