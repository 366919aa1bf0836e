#include "modes/pursuit/settings.hpp"

namespace ringfall::pursuit {

Keys keys_of(BirdSettings& b) {
    return {
        required(key("role", "A bird needs a role: eagle, hen or chick", b.role, role_names)),
        key("speed", "At full pace; by default 5 for an eagle, 3.5 for a hen, 3 for a chick",
            b.speed, Range{0, any_speed.high, "units/s"}),
        key("turn_rate", "By default 30 for an eagle and 45 for the others", b.turn_rate,
            Range{one, 100'000 * one, "degrees/s"}),
        key("heading", "At the start, from east toward south", b.heading,
            Range{-360 * one, 360 * one, "degrees"}),
        key("radius", "Of the body, which keeps it from walls", b.radius,
            Range{centimetres(1), metres(50), "units"}),
    };
}

Keys keys_of(Settings& s) {
    constexpr Range any_gap{0, short_length.high, "units"};
    return {
        key("capture_radius", "From an eagle's centre to a chick's", s.capture_radius, any_gap),
        key("wingspan", "The width of the disc around a hen that eagles cannot enter", s.wingspan,
            any_gap),
        key("spacing", "Between the birds of a chain", s.spacing, any_gap),
        key("line_up", "Whether chicks start in a chain, or each at its own place", s.line_up),
    };
}

void resolve(Settings& settings, const Scenario& scenario) {
    constexpr std::array speeds{metres(5), centimetres(350), metres(3)};
    for (BirdSettings& bird : settings.groups) {
        bird.speed = bird.speed.value_or(speeds[static_cast<std::size_t>(bird.role)]);
        bird.turn_rate = bird.turn_rate.value_or((bird.role == Role::eagle ? 30 : 45) * one);
    }
    const Map& map = *scenario.map;
    settings.open_ground = map.all_open({0, 0}, {map.columns() - 1, map.rows() - 1});
    for (const RosterEntry& entrant : scenario.roster) {
        const bool eagle = settings.groups[entrant.group].role == Role::eagle;
        TeamId& own = eagle ? settings.eagles : settings.flock;
        if (own == none) own = entrant.team;
        if (own == entrant.team && settings.eagles != settings.flock) continue;
        reject(fmt::format("agents.{}.team", entrant.group),
               fmt::format("the team \"{}\"", scenario.teams[entrant.team].name),
               "one team for all eagles and another for all hens and chicks");
    }
}

}  // namespace ringfall::pursuit
