#pragma once

#include <memory>
#include <mutex>

#include "map/map.hpp"

namespace ringfall {

class NavData;

// A map with its path data, shared by all scenarios, matches and threads that play on it.
class Level {
public:
    explicit Level(MapLayers layers);
    ~Level();

    const Map& map() const { return map_; }

    // Built on first use, so that playing recorded commands never pays for it.
    const NavData& nav_data() const;

private:
    Map map_;
    mutable std::once_flag nav_data_built_;
    mutable std::unique_ptr<const NavData> nav_data_;
};

}  // namespace ringfall
