#pragma once

#include "map/map.hpp"
#include "map/ray.hpp"

namespace ringfall {

// The ray's height above the ground.
inline std::int64_t clearance_at(const Map& map, const Ray& ray, Share share) {
    return ray.height_at(share) - map.ground_height(ray.point_at(share));
}

// Where this part of the ray first is less than `lift` above the ground, or Ray::never. The part
// lies within the slab's block.
Share first_below(const Map& map, const Ray& ray, Span part, Length lift, const Slab& slab);

}  // namespace ringfall
