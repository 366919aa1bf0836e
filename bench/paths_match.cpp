// The path work of a match, without the match, on generated islands: its time as the nav data
// fills, and how close the routes come to the best.
//
//   paths_match [MATCHES]

#include <cmath>

#include "core/angle.hpp"
#include "core/decimal.hpp"
#include "core/error.hpp"
#include "cpu_time.hpp"
#include "map/island/island.hpp"
#include "nav/exact.hpp"
#include "nav/fast.hpp"
#include "nav/router.hpp"

using namespace ringfall;

namespace {

constexpr Length body_radius = centimetres(40);
constexpr int bots = 100;
constexpr int phases = 5;
constexpr int errands_per_phase = 5;
constexpr Length errand_reach = metres(100);
constexpr Length rotation_walk = metres(200);  // before the bot thinks again

Vec2 any_ground(const Map& map, Random& random) {
    const Regions& regions = map.regions();
    return map.center_of(regions.mainland_cell(random.below(regions.mainland_cells())));
}

Vec2 ground_in(const Map& map, const Circle& circle, Random& random) {
    while (true) {
        const Vec2 point = random.point_in(circle);
        if (map.on_mainland(point)) return point;
    }
}

struct Work {
    double costing_ms = 0;
    double errands_ms = 0;
    double rotations_ms = 0;
    double walked_metres = 0;
    double legs = 0;

    double total_ms() const { return costing_ms + errands_ms + rotations_ms; }
};

void walk(Router& router, Route& route, Vec2& at, Vec2 goal, Length left, Work& work) {
    router.plan(at, goal, route);
    while (left > 0) {
        const std::optional<Vec2> waypoint = router.next_waypoint(route, at, body_radius);
        if (!waypoint) break;
        const Length leg = distance(at, *waypoint);
        left -= leg;
        work.walked_metres += static_cast<double>(leg) / one;
        ++work.legs;
        at = *waypoint;
    }
}

// In each phase every bot prices 17 places in the next circle, runs short errands, and sets out.
void play(const Map& map, Router& router, Seed seed, Work& work) {
    Random random = Random::stream(seed, "paths");
    std::vector<Vec2> places(bots);
    for (Vec2& place : places) place = any_ground(map, random);
    Route route;
    Circle circle{any_ground(map, random), map.size().x / 2};
    for (int phase = 0; phase < phases; ++phase) {
        circle = {ground_in(map, {circle.center, circle.radius / 2}, random), circle.radius / 2};
        std::vector<Vec2> targets{circle.center};
        for (Angle angle = 0; angle < full_turn; angle += full_turn / 16) {
            const Vec2 point = circle.center + polar(angle, times(circle.radius, percent(85)));
            targets.push_back(map.on_mainland(point) ? point : ground_in(map, circle, random));
        }

        const double start = cpu_milliseconds();
        for (const Vec2 place : places) {
            for (const Vec2 target : targets) router.travel_cost(place, target);
        }
        const double costed = cpu_milliseconds();
        for (int errand = 0; errand < errands_per_phase; ++errand) {
            for (Vec2& place : places) {
                const Vec2 goal = ground_in(map, {place, errand_reach}, random);
                walk(router, route, place, goal, max_map_side, work);
            }
        }
        const double ran_errands = cpu_milliseconds();
        for (Vec2& place : places) {
            walk(router, route, place, targets[random.below(targets.size())], rotation_walk, work);
        }
        work.costing_ms += costed - start;
        work.errands_ms += ran_errands - costed;
        work.rotations_ms += cpu_milliseconds() - ran_errands;
    }
}

void report_time(const Map& map, int matches) {
    const double start = cpu_milliseconds();
    const NavData nav_data(map);
    fmt::print("  path tables made in {:.1f} ms\n", cpu_milliseconds() - start);
    Router router(nav_data);
    for (int done = 0; done < matches;) {
        const int batch = std::clamp(9 * done, 1, matches - done);
        Work work;
        for (int i = 0; i < batch; ++i) play(map, router, done++, work);
        fmt::print(
            "  matches {:>3} to {:<4}{:>7.1f} ms each (costs {:.1f}, errands {:.1f}, rotations "
            "{:.1f}), {:.0f} m a bot in legs of {:.0f} m, path tables {:.0f} MB\n",
            done - batch + 1, done, work.total_ms() / batch, work.costing_ms / batch,
            work.errands_ms / batch, work.rotations_ms / batch, work.walked_metres / batch / bots,
            work.walked_metres / work.legs, static_cast<double>(nav_data.bytes()) / 1e6);
    }
}

// What the legs cost when walked in steps of 10 cm.
double walked_cost(const Map& map, Router& router, Vec2 at, Vec2 goal) {
    Route route;
    router.plan(at, goal, route);
    double cost = 0;
    while (const std::optional<Vec2> waypoint = router.next_waypoint(route, at, body_radius)) {
        const Length leg = distance(at, *waypoint);
        const int steps = leg / centimetres(10) + 1;
        for (int i = 0; i < steps; ++i) {
            const Cell cell = map.cell_at(at + scale(*waypoint - at, i, steps));
            cost += static_cast<double>(leg) / steps * map.cost(cell) / plain_cost;
        }
        at = *waypoint;
    }
    return cost;
}

void report_quality(const Map& map, Length reach, int trips) {
    const NavData nav_data(map);
    Router router(nav_data);
    ExactSearch exact(map);
    FastSearch fast(nav_data);
    Random random = Random::stream(1, "trips");
    Path best;
    Path path;
    double fast_sum = 0;
    double estimate_sum = 0;
    double walked_sum = 0;
    double exact_ms = 0;
    for (int done = 0; done < trips;) {
        const Vec2 from = any_ground(map, random);
        const Vec2 to = map.center_of(map.cell_at(ground_in(map, {from, reach}, random)));
        if (from == to) continue;
        ++done;
        const double start = cpu_milliseconds();
        exact.find(map.cell_at(from), map.cell_at(to), best);
        exact_ms += cpu_milliseconds() - start;
        fast.find(map.cell_at(from), map.cell_at(to), path);
        const double optimum = static_cast<double>(best.cost) * map.cell_size() / one;
        fast_sum += static_cast<double>(path.cost) / static_cast<double>(best.cost);
        estimate_sum += router.travel_cost(from, to).value() / optimum;
        walked_sum += walked_cost(map, router, from, to) / optimum;
    }
    const auto excess = [&](double sum) { return 100 * (sum / trips - 1); };
    fmt::print(
        "  {} trips within {} m, against exact ({:.2f} ms each): fast {:+.1f}%, travel_cost "
        "{:+.1f}%, walked {:+.1f}%\n",
        trips, reach / one, exact_ms / trips, excess(fast_sum), excess(estimate_sum),
        excess(walked_sum));
}

}  // namespace

int main(int count, char** arguments) try {
    const std::uint64_t matches = count == 2 ? parse_unsigned(arguments[1]).value_or(0) : 300;
    if (count > 2 || matches == 0 || matches > 1'000'000) fail("usage: paths_match [MATCHES]");
    for (const int side : {4000, 8000}) {
        const Map map(generate_island({.size = {metres(side), metres(side)}}));
        fmt::print("Island of {} m\n", side);
        report_time(map, static_cast<int>(matches));
        report_quality(map, metres(150), 1000);
        report_quality(map, metres(2000), 150);
    }
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
