#pragma once

#include "modes/cells/index/packed_grid.hpp"
#include "modes/cells/index/shortlist.hpp"
#include "modes/cells/settings.hpp"

namespace ringfall::cells {

// The spatial index that the scenario chooses. The two kinds, and one kind before and after it is
// refilled, offer discs in different orders, on which nothing may depend.
class Index {
public:
    // For about `count` discs, whose ids are small numbers.
    Index(const IndexSettings& settings, Vec2 field, std::int32_t count, Upkeep upkeep);

    void fill(std::span<const Disc> discs);
    void set_radius(Id id, Length radius);

    // These two need Upkeep::updated.
    void insert(const Disc& disc);
    void remove(Id id);

    // The answer is valid until the next search or insertion.
    std::span<Disc> find(const Search& search) const;

    // The ids of the discs in `holders` that have at least that radius, and hold the centre of a
    // disc of this index that counts as `held`. A few that nearly do may be among them. `holders`
    // is of the same kind and field as this index, with Upkeep::refilled.
    std::span<const Id> holders_among(const Index& holders, Length least_radius, Held held) const;

    // The `most` nearest that the search finds and that are wanted(disc), in no order. A wide
    // search costs little more than one that just holds them.
    template <class Wanted>
    std::span<Disc> nearest(Search search, std::int32_t most, Wanted&& wanted) const {
        const Length widest = search.circle.radius;
        // Evenly spread, a few times as many lie within this reach.
        const int root_bits =
            static_cast<int>(std::bit_width(static_cast<std::uint32_t>(most))) / 2;
        for (Area reach = Area{spacing_} << root_bits;; reach *= 2) {
            search.circle.radius = narrow(std::min<Area>(reach, widest));
            const std::span<Disc> found = shortlist_.nearest_of(find(search), search, most, wanted);
            if (reach >= widest || std::ssize(found) == most) return found;
        }
    }

private:
    // The quadtree holds only centres.
    struct Tree {
        Quadtree centers;
        std::vector<Disc> discs;  // by id
        Length largest_radius = 0;
    };

    [[gnu::noinline]] std::span<Disc> find_in_tree(const Search& search) const;

    Length spacing_;  // between neighbours, if they are spread evenly
    PackedGrid grid_;
    std::optional<Tree> tree_;  // in place of the grid
    mutable std::vector<Disc> found_in_tree_;
    mutable std::vector<Id> holders_in_tree_;
    mutable Shortlist shortlist_;
};

}  // namespace ringfall::cells
