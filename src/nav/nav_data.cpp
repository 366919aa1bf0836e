#include "nav/nav_data.hpp"

namespace ringfall {
namespace {

template <class Part>
std::size_t bytes_of_parts(const std::vector<Lazy<Part>>& parts) {
    std::size_t total = parts.size() * sizeof(Lazy<Part>);
    for (const Lazy<Part>& part : parts) {
        if (const Part* made = part.peek()) total += made->bytes();
    }
    return total;
}

}  // namespace

NavData::NavData(const Map& map, Clearance clearance)
    : narrowed_map_(clearance == Clearance{}
                        ? nullptr
                        : std::make_unique<const Map>(layers_with_clearance(map, clearance))),
      map_(narrowed_map_ ? narrowed_map_.get() : &map),
      offset_(scale(Vec2{map.cell_size(), map.cell_size()}, clearance.cells - 1, 2)),
      gates_(*map_),
      blocks_(gates_.block_count()),
      crossings_(gates_),
      fields_(static_cast<std::size_t>(level_count) * gates_.count()) {}

Block NavData::make_block(BlockId id) const {
    Block block(*map_, gates_, id);
    crossings_.fill(gates_, id, block);
    return block;
}

std::size_t NavData::bytes() const {
    return gates_.count() * (sizeof(Gate) + 2 * sizeof(GateId)) + bytes_of_parts(blocks_) +
           crossings_.bytes() + bytes_of_parts(fields_);
}

const NavData& nav_data_of(const Level& level, Length radius) {
    const Clearance clearance = clearance_for(level.map_, radius);
    const std::scoped_lock lock(level.nav_data_mutex_);
    auto& nav_data = level.nav_data_[{clearance.cells, clearance.fits_doors}];
    if (!nav_data) nav_data = std::make_shared<const NavData>(level.map_, clearance);
    return *nav_data;
}

}  // namespace ringfall
