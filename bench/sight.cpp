// The CPU time of making the 8 km island and of sight lines over it, beside plain sampling.

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "core/angle.hpp"
#include "cpu_time.hpp"
#include "map/island/island.hpp"
#include "map/trace.hpp"

using namespace ringfall;

namespace {

struct SightLine {
    Vec3 eye;
    Vec3 target;
};

// From 1.6 m above the ground in `area` to 1 to 1.6 m above it, 20 to 400 m away.
std::vector<SightLine> sight_lines(const Map& map, const Circle& area) {
    Random random{1};
    std::vector<SightLine> lines;
    while (lines.size() < 100'000) {
        const Vec2 eye = random.point_in(area);
        const Angle direction = random.below(full_turn);
        const Vec2 target = eye + polar(direction, random.between(metres(20), metres(400)));
        if (!map.on_mainland(eye) || !map.on_mainland(target)) continue;
        const Length height = random.between(metres(1), centimetres(160));
        lines.push_back(
            {map.above_ground(eye, centimetres(160)), map.above_ground(target, height)});
    }
    return lines;
}

// The usual inexact way: one look at the ground and the terrain for each cell's length.
bool seen_by_sampling(const Map& map, Vec3 eye, Vec3 target) {
    const int steps = distance(eye.xy(), target.xy()) / map.cell_size();
    const Vec3 step = scale(target - eye, 1, steps);
    Ratio cover = 0;
    for (int i = 0; i < steps && cover <= one; ++i, eye = eye + step) {
        const TerrainKind& kind = kind_of(map.terrain(map.cell_at(eye.xy())));
        const Length clearance = eye.z - map.ground_height(eye.xy());
        if (clearance >= kind.height) continue;
        if (clearance < 0 || kind.sight_depth == 0) return false;
        cover += scale(map.cell_size(), one, kind.sight_depth);
    }
    return cover <= one;
}

template <class Sees>
double report(std::string_view name, const std::vector<SightLine>& lines, double reference,
              Sees sees) {
    double best = 1e9;
    double seen = 0;
    for (int round = 0; round < 5; ++round) {
        const double start = cpu_seconds();
        seen = 0;
        for (const SightLine& line : lines) seen += sees(line.eye, line.target) ? 1 : 0;
        best = std::min(best, cpu_seconds() - start);
    }
    const auto count = static_cast<double>(lines.size());
    fmt::print("  {:9} {:5.0f} ns  {:4.1f} times as fast  {:.1f}% clear\n", name,
               best / count * 1e9, reference > 0 ? reference / best : 1, seen / count * 100);
    return best;
}

}  // namespace

int main() {
    const double start = cpu_seconds();
    const Map map(generate_island({{metres(8000), metres(8000)}}));
    fmt::print("8 km island, generated and prepared: {:.0f} ms\n", (cpu_seconds() - start) * 1e3);

    for (const int radius : {1000, 6000}) {
        fmt::print("Sight lines from within {} m of its centre:\n", radius);
        const auto lines = sight_lines(map, {scale(map.size(), 1, 2), metres(radius)});
        const double sampling = report("sampling", lines, 0,
                                       [&](Vec3 a, Vec3 b) { return seen_by_sampling(map, a, b); });
        report("trace", lines, sampling,
               [&](Vec3 a, Vec3 b) { return !trace(map, a, b, one).stopped; });
        report("in_sight", lines, sampling, [&](Vec3 a, Vec3 b) { return in_sight(map, a, b); });
    }
}
