#include "modes/tanks/bots/fields.hpp"

#include <set>

#include "core/angle.hpp"
#include "engine/control/runner.hpp"
#include "modes/tanks/settings.hpp"
#include "play/games.hpp"

namespace testing {
namespace {

using namespace ringfall;
using tanks::Move;

struct Pass {
    std::array<double, 2> from;
    std::array<double, 2> to;
};

// Each bullet's way in each tick, until it meets the edge.
std::vector<std::vector<Pass>> passes_of(const Scenario& scenario) {
    std::vector<std::vector<Pass>> passes(scenario.ticks(scenario.time_limit));
    const std::array<double, 2> size{1.0 * scenario.map->size().x, 1.0 * scenario.map->size().y};
    for (const tanks::ScriptedBullet& bullet : tanks::settings_of(scenario).bullets) {
        std::array<double, 2> place{1.0 * bullet.position.x, 1.0 * bullet.position.y};
        const std::array<double, 2> step{bullet.velocity.x / 20.0, bullet.velocity.y / 20.0};
        double share = 1;
        for (Tick tick = scenario.ticks(bullet.time); share == 1 && tick < std::ssize(passes);
             ++tick) {
            bool ends = false;
            for (const int axis : {0, 1}) {
                if (step[axis] == 0) continue;
                const double left = ((step[axis] > 0 ? size[axis] : 0) - place[axis]) / step[axis];
                share = std::min(share, left);
                ends = ends || left <= 1;
            }
            const std::array next{place[0] + share * step[0], place[1] + share * step[1]};
            passes[tick].push_back({std::exchange(place, next), next});
            if (ends) break;
        }
    }
    return passes;
}

bool is_hit(const Pass& pass, Vec2 from, Vec2 to, double reach) {
    double enter = 0;
    double leave = 1;
    for (const int axis : {0, 1}) {
        const double start = pass.from[axis] - (axis == 0 ? from.x : from.y);
        const double way = pass.to[axis] - (axis == 0 ? to.x : to.y) - start;
        if (std::abs(start) >= reach + std::abs(way)) return false;
        if (way == 0) continue;
        enter = std::max(enter, std::min((-reach - start) / way, (reach - start) / way));
        leave = std::min(leave, std::max((-reach - start) / way, (reach - start) / way));
    }
    return enter < leave;
}

struct Oracle {
    Vec2 size;
    std::vector<std::vector<Pass>> passes;
    std::set<std::array<int, 3>> tried;
    std::vector<Move> moves;

    bool lasts_from(Vec2 place) {
        const int tick = narrow(std::ssize(moves));
        if (tick == std::ssize(passes)) return true;
        if (!tried.insert({tick, place.x, place.y}).second) return false;
        for (const Move move : tanks::all_moves) {
            const Vec2 next = place + step_of(move, metres(7));
            const Length room = std::min({next.x, next.y, size.x - next.x, size.y - next.y});
            const auto hits = [&](const Pass& pass) {
                return is_hit(pass, place, next, metres(24));
            };
            if (room < metres(20) || std::ranges::any_of(passes[tick], hits)) continue;
            moves.push_back(move);
            if (lasts_from(next)) return true;
            moves.pop_back();
        }
        return false;
    }
};

}  // namespace

GamePtr bullet_field(const FieldKind& kind, Seed seed, const Json& bot) {
    Random random = Random::stream(seed, "field");
    const Vec2 size{metres(kind.width), metres(kind.height)};
    const auto point = [](Vec2 v) { return Json::array({1.0 * v.x / one, 1.0 * v.y / one}); };
    Json bullets = Json::array();
    while (std::ssize(bullets) < kind.bullets) {
        const Angle heading =
            kind.oblique ? random.below(full_turn) : random.below(4) * quarter_turn;
        const Vec2 step = polar(heading, metres(10));
        Vec2 place{random.below(size.x)};
        place.y = random.below(size.y);
        if (kind.seconds > 0 && std::abs(step.x) > std::abs(step.y)) {
            place.x = step.x > 0 ? 0 : size.x;
        } else if (kind.seconds > 0) {
            place.y = step.y > 0 ? 0 : size.y;
        }
        if (within(place, scale(size, 1, 2), metres(60))) continue;
        bullets.push_back({{"time", random.between(0, 20 * kind.seconds) / 20.0},
                           {"position", point(place)},
                           {"velocity", point(scale(step, 20, 1))},
                           {"radius", 4},
                           {"damage", 100}});
    }
    const Json tank{{"position", point(scale(size, 1, 2))}, {"radius", 20}, {"bot", bot}};
    return build_game(make_document("field", {{"mode", "tanks"},
                                              {"map", {{"size", point(size)}}},
                                              {"time_limit", kind.seconds + 5},
                                              {"agents", Json::array({tank})},
                                              {"bullets", bullets}}));
}

std::optional<std::vector<Move>> way_through(const Game& field) {
    const Vec2 size = field.scenario.map->size();
    Oracle oracle{size, passes_of(field.scenario), {}, {}};
    return oracle.lasts_from(scale(size, 1, 2)) ? std::optional(oracle.moves) : std::nullopt;
}

bool bot_survives(const Game& field) {
    return play(field.scenario, *field.bot_config->make_bots(), 1).agents[0].alive();
}

}  // namespace testing
