#pragma once

#include <memory>
#include <mutex>

#include "map/map.hpp"

namespace ringfall {

class Atlas;

// A map with its path data, shared by all scenarios, matches and threads that play on it.
class Arena {
public:
    explicit Arena(MapLayers layers);
    ~Arena();

    const Map& map() const { return map_; }

    // Built on first use, so that playing recorded commands never pays for it.
    const Atlas& atlas() const;

private:
    Map map_;
    mutable std::once_flag atlas_built_;
    mutable std::unique_ptr<const Atlas> atlas_;
};

}  // namespace ringfall
