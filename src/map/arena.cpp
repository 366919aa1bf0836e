#include "map/arena.hpp"

#include "nav/router.hpp"

namespace ringfall {

Arena::Arena(MapLayers layers) : map_(std::move(layers)) {}

Arena::~Arena() = default;

const Atlas& Arena::atlas() const {
    std::call_once(atlas_built_, [this] { atlas_ = std::make_unique<const Atlas>(map_); });
    return *atlas_;
}

}  // namespace ringfall
