#include "modes/royale/render_spec.hpp"

#include "map/trace.hpp"
#include "modes/royale/perception/sight.hpp"
#include "modes/royale/rules/combat/throwables.hpp"

namespace ringfall::royale {
namespace {

using Lookup = std::vector<std::int32_t>;
using C = Channel;

constexpr std::array rarity_colors{0xE4E7EB, 0x4ADE80, 0x4AA8FF, 0xD070FF};
constexpr std::array blast_colors{0xFFC857, 0xE6E9ED, 0xFF6A2B};  // by Throwable::Effect

// What the settings say of each kind of item, type of vehicle and agent.
struct Lookups {
    Lookup rarity;
    Lookup blast_color;
    Lookup blast_radius;
    Lookup vehicle_radius;
    Lookup durability;
    Lookup fuel;
    Lookup health;
    Lookup shield;

    Lookups(const Settings& settings, const Scenario& scenario) {
        for (const Kind& kind : settings.gear.kinds) {
            const Throwable throwable = kind.throwable != nullptr ? *kind.throwable : Throwable{};
            rarity.push_back(rarity_colors.at(static_cast<std::size_t>(kind.rarity)));
            blast_color.push_back(blast_colors.at(static_cast<std::size_t>(throwable.effect)));
            blast_radius.push_back(throwable.radius);
            shield.push_back(kind.shield != nullptr ? kind.shield->capacity : 0);
        }
        for (const RosterEntry& entrant : scenario.roster)
            health.push_back(settings.groups[entrant.group].health);
        if (!settings.vehicles) return;
        for (const VehicleType* type : settings.vehicles->indexed) {
            vehicle_radius.push_back(type->radius);
            durability.push_back(type->durability);
            fuel.push_back(type->fuel);
        }
    }
};

// A channel that is left out where there is nothing to look up, as in an unresolved scenario.
Binding looked_up(Channel channel, const std::string& field, const Lookup& values) {
    return {channel, values.empty() ? "" : field, values};
}

Lookup stances(std::initializer_list<Stance> list) {
    Lookup values;
    for (const Stance stance : list) values.push_back(static_cast<std::int32_t>(stance));
    return values;
}

std::vector<Shape> shapes_with(const Lookups& by, const Settings& settings) {
    using enum Stance;
    const Binding rarity = looked_up(C::color, "kind", by.rarity);
    const Binding blast_color = looked_up(C::color, "kind", by.blast_color);
    // A match without a zone has a row of zeros for it.
    const Condition has_zone{"now_radius", settings.circles ? 0 : 1};
    const std::vector<Binding> ends = placed("from", {{C::to_x, "to.x"}, {C::to_y, "to.y"}});
    return {
        {Figure::cable, "lifts", ends, {equals("type", LiftType::zipline)}},
        {Figure::pad, "lifts", ends, {equals("type", LiftType::jump_pad)}},
        {Figure::beacon, "beacons",
         placed("position", {{C::stance, "spent", stances({upright, spent})}})},
        {Figure::loot,
         "items",
         placed("position", {rarity, {C::label, "kind"}}),
         {{"holder", none, none}, {"count", 1}}},
        {Figure::carried,
         "items",
         {rarity,
          {C::label, "kind"},
          {C::count, "count"},
          {C::agent, "holder"},
          looked_up(C::shield, "kind", by.shield)},
         {{"holder", 0}, {"count", 1}}},
        {Figure::vehicle, "vehicles",
         placed("position", {{C::heading, "heading"},
                             {C::label, "type"},
                             {C::agent, "driver"},
                             {C::health, "durability"},
                             {C::fuel, "fuel"},
                             looked_up(C::radius, "type", by.vehicle_radius),
                             looked_up(C::full_health, "type", by.durability),
                             looked_up(C::full_fuel, "type", by.fuel)})},
        {Figure::crate, "crates",
         placed("position", {{C::to_x, "landing.x"},
                             {C::to_y, "landing.y"},
                             {C::stance, "stage", stances({airborne, upright, spent})}})},
        {Figure::cloud, "clouds",
         placed("position", {blast_color, looked_up(C::radius, "kind", by.blast_radius)})},
        {Figure::grenade, "grenades", placed("position", {blast_color})},
        {Figure::bullet, "bullets",
         placed("origin", {{C::velocity_x, "velocity.x"},
                           {C::velocity_y, "velocity.y"},
                           {C::age, "age"},
                           {C::agent, "shooter"}})},
        {Figure::route, "plane", ends},
        {Figure::ring, "zone", placed("to_center", {{C::radius, "to_radius"}}), {{"phase", 1}}},
        {Figure::zone, "zone", placed("now_center", {{C::radius, "now_radius"}}), {has_zone}},
        {Figure::person,
         "bodies",
         {{C::x, "position.x"},
          {C::y, "position.y"},
          {C::radius, "radius"},
          {C::agent, "id"},
          {C::heading, "agents:yaw"},
          {C::health, "agents:health"},
          {C::label, "agents:weapon"},
          {C::shield, "", {settings.shields ? settings.shields->capacity : 0}},
          {C::shield_gap, "agents:shield_gap"},
          {C::ticks_left, "agents:bleed_ticks"},
          {C::stance, "agents:status",
           stances({upright, down, riding, airborne, aboard, upright, upright})},
          looked_up(C::full_health, "id", by.health)}},
    };
}

std::vector<Cue> cues_with(const Lookups& by) {
    return {
        {Effect::shot, "shoot", placed("position", {{C::agent, "agent"}, {C::heading, "yaw"}})},
        hit_cue(),
        {Effect::down, "knockdown",
         placed("position", {{C::agent, "victim"},
                             {C::other, "attacker"},
                             {C::label, "weapon"},
                             {C::state, "cause"},
                             {C::distance, "distance"}})},
        kill_cue(),
        {Effect::blast, "grenade_explode",
         placed("position", {looked_up(C::color, "item", by.blast_color),
                             looked_up(C::radius, "item", by.blast_radius)})},
        {Effect::landing, "land", placed("position", {{C::agent, "agent"}})},
        {Effect::phase, "circle_phase", {{C::count, "phase"}}},
    };
}

std::vector<Activity> activities(const Gear& gear) {
    const auto activity = [](std::string text, std::vector<Condition> conditions) {
        return Activity{std::move(text), "agents", {{C::agent, "id"}}, std::move(conditions)};
    };
    const Condition standing = equals("status", Status::standing);
    const Condition knocked = equals("status", Status::knocked);
    const Condition riding = equals("status", Status::riding);
    const Condition moving = equals("moving", true);
    const Condition still = equals("moving", false);
    const Condition crouched = equals("gait", Gait::crouch);
    const Condition upright{"gait", static_cast<int>(Gait::run), static_cast<int>(Gait::sprint)};
    // Batteries are the last kinds of item.
    const KindId first_battery = gear.batteries.empty()
                                     ? max_kinds
                                     : narrow(std::ssize(gear.kinds) - std::ssize(gear.batteries));
    return {
        activity("waiting in the plane", {equals("status", Status::aboard)}),
        activity("skydiving", {equals("status", Status::falling)}),
        activity("crossing by zipline or jump pad", {equals("status", Status::lifted)}),
        activity("driving", {riding, equals("seat", 0)}),
        activity("riding as a passenger", {riding, {"seat", 1}}),
        activity("crawling", {knocked, moving}),
        activity("lying on the ground", {knocked, still}),
        activity("running", {standing, moving, equals("gait", Gait::run)}),
        activity("sprinting", {standing, moving, equals("gait", Gait::sprint)}),
        activity("sneaking", {standing, moving, crouched}),
        activity("crouching", {standing, still, crouched}),
        activity("standing still", {standing, still, upright}),
        activity("reloading", {equals("task", Task::reload)}),
        activity("healing", {equals("task", Task::use), {"task_target", 0, first_battery - 1}}),
        activity("recharging a shield",
                 {equals("task", Task::use), {"task_target", first_battery}}),
        activity("calling team-mates back", {equals("task", Task::call)}),
        activity("opening an airdrop", {equals("task", Task::open)}),
        {"reviving {}",
         "agents",
         {{C::agent, "id"}, {C::other, "task_target"}},
         {equals("task", Task::revive)}},
    };
}

// By bisection, so a dip that hides a standing player before open ground may go unnoticed.
Length horizon_toward(const World& world, Vec3 eye, Angle direction) {
    const auto visible = [&](Length reach) {
        const Vec2 point = world.map.clamp(eye.xy() + polar(direction, reach));
        const Vec3 head = world.map.above_ground(point, eye_level(standing_height));
        return in_sight(world.map, eye, head) && !smoke_between(world, eye, head);
    };
    Length near = 0;
    Length far = world.settings.perception.sight;
    if (visible(far)) return far;
    while (far - near > metres(2)) {
        const Length middle = (near + far) / 2;
        (visible(middle) ? near : far) = middle;
    }
    return far;
}

}  // namespace

RenderSpec render_spec_of(const Settings& settings, const Scenario& scenario) {
    const Lookups lookups(settings, scenario);
    return {shapes_with(lookups, settings), cues_with(lookups), activities(settings.gear)};
}

Sight sight_of(const World& world, AgentId viewer, int directions) {
    Sight sight;
    if (world.agents[viewer].status == Status::dead) return sight;
    const View view = look_around(world, viewer);
    for (const Sighting& sighting : view.sightings()) sight.agents.push_back(sighting.id);
    const Vec3 eye = world.eye(viewer);
    for (int i = 0; i < directions; ++i)
        sight.horizon.push_back(horizon_toward(world, eye, full_turn * i / directions));
    return sight;
}

}  // namespace ringfall::royale
