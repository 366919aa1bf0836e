#pragma once

#include "map/map.hpp"
#include "map/ray.hpp"

namespace ringfall {

// The ray's height above the ground.
inline std::int64_t clearance_at(const Map& map, const Ray& ray, Share share) {
    const Vec3 point = ray.at(share);
    return Area{point.z} - map.ground_height(point.xy());
}

// A short span in which this part of the ray first sinks to less than `lift` above the ground; it
// starts at Ray::never if there is none. The part lies within the slab's block.
Span first_dip(const Map& map, const Ray& ray, Span part, Length lift, const Slab& slab);

// Narrows such a span to about a millimetre, and returns its start.
Share crossing_in(const Map& map, const Ray& ray, Span dip, Length lift);

}  // namespace ringfall
