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

NavData::NavData(const Map& map)
    : map_(&map),
      gates_(map),
      blocks_(gates_.block_count()),
      fields_(static_cast<std::size_t>(level_count) * gates_.count()) {}

std::size_t NavData::bytes() const {
    return gates_.count() * (sizeof(Gate) + 2 * sizeof(GateId)) + bytes_of_parts(blocks_) +
           bytes_of_parts(fields_);
}

const NavData& nav_data_of(const Level& level) {
    std::call_once(level.nav_data_built_,
                   [&level] { level.nav_data_ = std::make_shared<const NavData>(level.map_); });
    return *level.nav_data_;
}

}  // namespace ringfall
