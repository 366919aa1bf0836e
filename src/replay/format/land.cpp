#include "replay/format/land.hpp"

#include "replay/format/bytes.hpp"

namespace ringfall {
namespace {

void put_point(std::string& out, Vec2 point) {
    put_delta(out, point.x, 0);
    put_delta(out, point.y, 0);
}

Length read_length(ByteReader& in) {
    const Length length = in.delta(0);
    if (length < 0 || length > 2 * max_map_side) fail(Fault::corrupt, "a length is out of range");
    return length;
}

Vec2 read_point(ByteReader& in) {
    const Length x = read_length(in);
    return {x, read_length(in)};
}

Vec2 read_point_on(ByteReader& in, const MapLayers& layers) {
    const Vec2 point = read_point(in);
    if (point.x > layers.size.x || point.y > layers.size.y)
        fail(Fault::corrupt, "a point is off the map");
    return point;
}

std::size_t read_point_count(ByteReader& in) {
    const std::size_t count = in.count(2);
    if (count > max_map_points) {
        fail(Fault::corrupt, "the map has {} points; allowed: up to {}", count, max_map_points);
    }
    return count;
}

}  // namespace

std::string encode_land(const MapLayers& layers) {
    std::string out;
    put_point(out, layers.size);
    put_delta(out, layers.cell_size, 0);
    for (const Terrain terrain : layers.terrain) out += static_cast<char>(terrain);
    put_count(out, layers.heights.size());
    std::uint16_t previous = 0;
    for (const std::uint16_t height : layers.heights) {
        put_delta(out, static_cast<std::int16_t>(height - std::exchange(previous, height)), 0);
    }
    put_count(out, layers.towns.size());
    for (const Circle& town : layers.towns) {
        put_point(out, town.center);
        put_delta(out, town.radius, 0);
    }
    for (const auto* points : {&layers.spawn_points, &layers.loot_points}) {
        put_count(out, points->size());
        for (const Vec2 point : *points) put_point(out, point);
    }
    return out;
}

MapLayers decode_land(std::string_view content) {
    ByteReader in(content);
    const Vec2 size = read_point(in);
    MapLayers layers = flat_layers(size, read_length(in));
    for (Terrain& terrain : layers.terrain) {
        const auto kind = in.fixed<std::uint8_t>();
        if (kind >= terrain_kinds.size()) fail(Fault::too_new, "unknown terrain {}", kind);
        terrain = static_cast<Terrain>(kind);
    }
    const std::size_t heights = in.count(1);
    if (heights != 0 && heights != layers.terrain.size()) {
        fail(Fault::corrupt, "the map's heights do not cover its cells");
    }
    layers.heights.resize(heights);
    std::uint16_t previous = 0;
    for (std::uint16_t& height : layers.heights) {
        height = static_cast<std::uint16_t>(in.delta(previous));
        previous = height;
    }
    layers.towns.resize(read_point_count(in));
    for (Circle& town : layers.towns) {
        town.center = read_point_on(in, layers);
        town.radius = read_length(in);
    }
    for (auto* points : {&layers.spawn_points, &layers.loot_points}) {
        points->resize(read_point_count(in));
        for (Vec2& point : *points) point = read_point_on(in, layers);
    }
    in.expect_end();
    return layers;
}

}  // namespace ringfall
