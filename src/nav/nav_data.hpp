#pragma once

#include "map/level.hpp"
#include "nav/block.hpp"
#include "nav/field.hpp"
#include "nav/lazy.hpp"

namespace ringfall {

// A map's path data, shared by all matches and threads. The map must outlive it. Blocks and fields
// are made when first asked for, each from the map alone, so no answer depends on earlier ones.
class NavData {
public:
    // Enough for a field to reach across the largest map.
    static constexpr int level_count = 7;
    static_assert(field_reach(level_count - 1) * block_side >= max_cells_per_side);

    explicit NavData(const Map& map);

    const Map& map() const { return *map_; }
    const Gates& gates() const { return gates_; }

    const Block& block(BlockId id) const {
        return blocks_[id].get([&] { return Block(*map_, gates_, id); });
    }
    const FlowField& field(int level, GateId hub) const {
        return fields_[level * gates_.count() + hub].get(
            [&] { return FlowField(*this, level, hub); });
    }

    // The memory taken so far.
    std::size_t bytes() const;

private:
    const Map* map_;
    Gates gates_;
    std::vector<Lazy<Block>> blocks_;
    std::vector<Lazy<FlowField>> fields_;
};

// Built on first use.
const NavData& nav_data_of(const Level& level);

}  // namespace ringfall
