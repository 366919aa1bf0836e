#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "map/map.hpp"

namespace ringfall {

class NavData;

// A map with its path data, shared by all scenarios, matches and threads that play on it.
class Level {
public:
    explicit Level(MapLayers layers) : map_(std::move(layers)) {}

    const Map& map() const { return map_; }

private:
    // Only `nav` can build the path data, so playing recorded commands needs none of that code.
    friend const NavData& nav_data_of(const Level& level, Length radius);

    Map map_;
    mutable std::mutex nav_data_mutex_;
    mutable std::map<std::pair<int, bool>, std::shared_ptr<const NavData>>
        nav_data_;  // by clearance
};

using LevelPtr = std::shared_ptr<const Level>;

}  // namespace ringfall
