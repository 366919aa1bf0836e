#include "map/level.hpp"

#include "nav/router.hpp"

namespace ringfall {

Level::Level(MapLayers layers) : map_(std::move(layers)) {}

Level::~Level() = default;

const NavData& Level::nav_data() const {
    std::call_once(nav_data_built_, [this] { nav_data_ = std::make_unique<const NavData>(map_); });
    return *nav_data_;
}

}  // namespace ringfall
