#pragma once

#include "core/grid.hpp"
#include "modes/royale/settings/settings.hpp"

namespace ringfall::royale {

// Where loot is likely, as anyone who knows the map knows: never what this match put there.
class LootMap {
public:
    // The spots of one square of the map.
    struct Site {
        Vec2 place;       // one of them
        Ratio value = 0;  // `one` for the richest site
    };

    LootMap(const Map& map, const Settings& settings);

    std::span<const Site> sites() const { return sites_; }
    Ratio value_at(Vec2 point) const { return values_[square_at(point)]; }
    // The middles of the richest districts, which everyone knows, the richest first.
    std::span<const Site> hot_spots() const { return hot_spots_; }
    // At most so many sites, the first ones rich and far from each other.
    std::vector<Vec2> spread_places(std::size_t count) const;
    std::span<const Vec2> spots() const { return spots_; }

    // The index of the nearest spot within the reach for which accept(index, place) holds.
    template <class Accept>
    std::optional<int> nearest_spot(Vec2 point, Length reach, Accept&& accept) const {
        std::optional<int> best;
        Area least = 0;
        for (Length radius = std::min(reach, metres(24)); !spots_.empty();
             radius = std::min(reach, radius * 3)) {
            grid_.for_each_in({point, radius}, [&](const Grid::Entry& entry) {
                const Area gap = distance_squared(point, entry.point);
                if ((best && gap >= least) || !accept(entry.id, entry.point)) return;
                best = entry.id;
                least = gap;
            });
            if (best || radius == reach) break;
        }
        return best;
    }

private:
    std::size_t square_at(Vec2 point) const;
    std::vector<Site> districts() const;

    const Map* map_;
    std::vector<Vec2> spots_;
    Grid grid_;
    std::vector<Ratio> values_;
    std::vector<Site> sites_;
    std::vector<Site> hot_spots_;
};

}  // namespace ringfall::royale
