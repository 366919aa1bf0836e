#pragma once

#include "map/level.hpp"
#include "nav/clearance.hpp"
#include "nav/hierarchy/crossings.hpp"
#include "nav/hierarchy/field.hpp"
#include "nav/hierarchy/lazy.hpp"

namespace ringfall {

// A map's path data, shared by all matches and threads. The map must outlive it. Blocks and fields
// are made when first asked for, each from the map alone, so no answer depends on earlier ones.
class NavData {
public:
    // Enough for a field to reach across the largest map.
    static constexpr int level_count = 7;
    static_assert(field_reach(level_count - 1) * block_side >= max_cells_per_side);

    // The default is for a body that fits every cell and door.
    explicit NavData(const Map& map, Clearance clearance = {});

    // What is searched: for a wider body, that of layers_with_clearance(). A body at a point of
    // that map is `offset()` further on in the world.
    const Map& map() const { return *map_; }
    Vec2 offset() const { return offset_; }

    const Gates& gates() const { return gates_; }

    const Block& block(BlockId id) const {
        return blocks_[id].get([&] { return make_block(id); });
    }
    // The efforts to one gate of a block from each of its gates, by slot.
    std::span<const Crossings::Entry> crossings_to(BlockId id, int slot) const {
        block(id);
        return crossings_.to(gates_, id, slot);
    }
    const FlowField& field(int level, GateId hub) const {
        return fields_[level * gates_.count() + hub].get(
            [&] { return FlowField(*this, level, hub); });
    }

    // The memory taken so far.
    std::size_t bytes() const;

private:
    Block make_block(BlockId id) const;

    std::unique_ptr<const Map> narrowed_map_;
    const Map* map_;
    Vec2 offset_;
    Gates gates_;
    std::vector<Lazy<Block>> blocks_;
    mutable Crossings crossings_;  // filled as the blocks are made
    std::vector<Lazy<FlowField>> fields_;
};

// For a body of this radius. It is built on first use.
const NavData& nav_data_of(const Level& level, Length radius);

// For a body that fits every cell and door.
inline const NavData& nav_data_of(const Level& level) {
    return nav_data_of(level, 0);
}

}  // namespace ringfall
