#include "modes/royale/settings/lifts.hpp"

#include "core/decimal.hpp"

namespace ringfall::royale {
namespace {

constexpr std::size_t max_lifts = 256;
constexpr Length shortest_lift = metres(5);
constexpr Range lift_speeds{metres(1), any_speed.high, "m/s"};
constexpr Range lift_heights{metres(1), metres(500), "m"};

template <class Lift>
void add_lifts(Lifts& lifts, const std::optional<std::vector<Lift>>& given,
               std::string_view section, const Map& map) {
    for (std::size_t i = 0; given && i < given->size(); ++i) {
        const LiftPlan& lift = (*given)[i];
        const std::string path = fmt::format("{}.{}", section, i);
        if (lifts.all.size() == max_lifts)
            reject(path, "one too many", fmt::format("up to {} ziplines and jump pads", max_lifts));
        require_on_mainland(map, lift.from, path + ".from");
        require_on_mainland(map, lift.to, path + ".to");
        if (const Length length = distance(lift.from, lift.to); length < shortest_lift) {
            reject(path, fmt::format("ends {} m apart", to_decimal(length)),
                   fmt::format("{} m or more", to_decimal(shortest_lift)));
        }
        lifts.all.push_back(lift);
    }
}

}  // namespace

Keys keys_of(Zipline& z) {
    return {
        required(key("from", "A zipline needs two ends", z.from, any_coordinate)),
        required(key("to", "A zipline needs two ends", z.to, any_coordinate)),
        key("speed", "Of a rider", z.speed, lift_speeds),
        key("height", "Of a rider's feet above the ground at each end", z.height, lift_heights),
        key("one_way", "Whether it can be boarded only at \"from\"", z.one_way),
    };
}

Keys keys_of(JumpPad& p) {
    return {
        required(key("from", "A jump pad needs a place to stand", p.from, any_coordinate)),
        required(key("to", "A jump pad needs a place to throw to", p.to, any_coordinate)),
        key("speed", "Over the ground", p.speed, lift_speeds),
        key("height", "Of the arc's top", p.height, lift_heights),
    };
}

Keys keys_of(Lifts& l) {
    return {
        key("ziplines", "Cables that carry players", l.ziplines),
        key("jump_pads", "Pads that throw players to a fixed place", l.jump_pads),
    };
}

void resolve(Lifts& lifts, const Map& map) {
    add_lifts(lifts, lifts.ziplines, "ziplines", map);
    add_lifts(lifts, lifts.jump_pads, "jump_pads", map);
}

void require_on_mainland(const Map& map, Vec2 point, const std::string& path) {
    require_on_map(map, point, path);
    if (map.on_mainland(point)) return;
    const Vec2 nearest = *map.nearest_in(map.regions().mainland(), point);
    reject(path, to_text(point) + ", which players cannot walk to",
           "ground of the mainland, such as " + to_text(nearest));
}

}  // namespace ringfall::royale
