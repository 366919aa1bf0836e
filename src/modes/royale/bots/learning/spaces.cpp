#include "modes/royale/bots/learning/spaces.hpp"

#include "modes/royale/mode.hpp"

namespace ringfall::royale::learning {
namespace {

constexpr Length travel_scale = metres(300);

// A part that is not named here gets one row, with all of its fields.
PartOptions options_of(std::string_view part) {
    PartOptions options{.length = metres(30), .speed = metres(5)};
    if (part == "self") {
        options.always = true;
        options.omitted = {"position",   "eye",         "cooldown",      "recoil",
                           "pitch",      "view_delay",  "seat",          "marker",
                           "death_tick", "death_cause", "death_position"};
    } else if (part == "zone" || part == "revealed" || part == "plane" || part == "beacons") {
        options.length = travel_scale;
    } else if (part == "enemies") {
        options.rows = listed_enemies;
    } else if (part == "mates") {
        options.rows = 3;
        options.omitted = {"marker"};
    } else if (part == "parachutes") {
        options.rows = listed_parachutes;
    } else if (part == "sounds") {
        options.rows = 2;
    } else if (part == "items") {
        options = {.rows = listed_items, .length = metres(3), .omitted = {"loaded", "wear"}};
    } else if (part == "crates") {
        options = {.length = travel_scale, .omitted = {"position", "release", "contested"}};
    } else if (part == "vehicles" || part == "ride") {
        options.omitted = {"target", "cruise", "arrival"};
    }
    return options;
}

template <class Member>
struct RowOf {
    using Type = Member;
};
template <class Row>
struct RowOf<std::optional<Row>> {
    using Type = Row;
};
template <class Row>
struct RowOf<std::vector<Row>> {
    using Type = Row;
};

// Where a row lies. Those with no place all count as equally near.
template <class Row>
Vec2 place_of(const Row& row) {
    if constexpr (requires { row.foot; }) {
        return row.foot.xy();
    } else if constexpr (requires { row.position.z; }) {
        return row.position.xy();
    } else if constexpr (requires { row.position; }) {
        return row.position;
    } else if constexpr (requires { row.from; }) {
        return row.from;
    } else {
        return {};
    }
}

// Writes the parts of one observation, and notes the rows that actions can name.
struct PartWriter {
    const Viewpoint& from;
    std::span<Feature> out;
    Targets targets;

    template <class Row>
    void write(const FeaturePart& part, const Row& row) const {
        part.write(row, from, out);
    }

    template <class Row>
    void write(const FeaturePart& part, const std::optional<Row>& row) const {
        if (row) part.write(*row, from, out);
    }

    // The latest first.
    void write(const FeaturePart& part, const std::vector<Sound>& sounds) const {
        for (std::size_t i = 0; i < std::min(part.rows(), sounds.size()); ++i)
            part.write(sounds[sounds.size() - 1 - i], from, out, i);
    }

    template <class Row>
    void write(const FeaturePart& part, const std::vector<Row>& rows) {
        if (rows.empty()) return;
        const auto nearest = part.write_nearest<Row>(rows, place_of<Row>, every_row, from, out);
        const auto keep = [&](auto& list) {
            for (std::size_t i = 0; i < list.size() && nearest[i] != nullptr; ++i)
                list[i] = *nearest[i];
        };
        if constexpr (std::is_same_v<Row, Sighting>) keep(targets.enemies);
        if constexpr (std::is_same_v<Row, Item>) keep(targets.items);
        if constexpr (std::is_same_v<Row, Mate>) targets.mate = *nearest[0];
        if constexpr (std::is_same_v<Row, Crate>) targets.crate = *nearest[0];
        if constexpr (std::is_same_v<Row, Vehicle>) targets.vehicle = *nearest[0];
        if constexpr (std::is_same_v<Row, Beacon>) targets.beacon = *nearest[0];
        if constexpr (std::is_same_v<Row, Lift>) targets.lift = *nearest[0];
    }
};

std::vector<ActionPart> action_parts() {
    const auto numbered = [](std::string_view stem, int count, int step = 1) {
        std::vector<std::string> names;
        names.reserve(count);
        for (int i = 0; i < count; ++i) names.push_back(fmt::format("{}{}", stem, i * step));
        return names;
    };
    const auto all = [](std::initializer_list<std::vector<std::string>> lists) {
        std::vector<std::string> names;
        for (const auto& list : lists) names.insert(names.end(), list.begin(), list.end());
        return names;
    };
    using Words = std::vector<std::string>;
    return {
        {"move", all({Words{"keep_on", "halt"}, numbered("heading_", headings, 360 / headings),
                      Words{"to_square", "to_zone", "to_enemy", "to_mate", "to_crate", "to_vehicle",
                            "to_beacon", "to_lift"},
                      numbered("to_item_", listed_items)})},
        {"column", numbered("", map_squares)},
        {"row", numbered("", map_squares)},
        {"gait", as_labels(gait_names)},
        {"fire", all({Words{"hold"}, numbered("enemy_", listed_enemies)})},
        {"use", all({Words{"nothing", "jump", "reload", "swap_gun", "heal", "recharge", "revive",
                           "open", "call", "mount", "launch", "throw_fragments", "throw_smoke",
                           "throw_fire", "drop_gun", "drop_rounds"},
                     numbered("take_", listed_items)})},
    };
}

}  // namespace

RoyaleSpaces::RoyaleSpaces(const Scenario& scenario) {
    mode = "royale";
    for_each_part([&]<class Member>(std::string_view name, Member Observation::* /*part*/) {
        using Row = typename RowOf<Member>::Type;
        if constexpr (!std::is_same_v<Row, Stack>)
            parts_.push_back(add_part<Row>(scenario, name, options_of(name)));
    });
    for (const Kind& kind : settings_of(scenario).gear.kinds) {
        PartOptions options{.always = true, .omitted = {"kind"}};
        if (kind.weapon == nullptr) options.omitted.emplace_back("loaded");
        if (kind.armour == nullptr && kind.shield == nullptr) options.omitted.emplace_back("wear");
        kit_.push_back(add_part<Stack>(scenario, "kit." + kind.name, options));
    }
    map_ = add_part<MapEdges>(scenario, "map",
                              {.always = true, .length = travel_scale, .omitted = {"side", "end"}});
    actions = action_parts();
    reward_weights = {{"kills", one}, {"deaths", -one}, {"win", 5 * one}};
}

Targets RoyaleSpaces::encode(const Observation& view, const Map& map,
                             std::span<Feature> out) const {
    const Viewpoint from(view.location.eye, 0, view.tick);
    PartWriter writer{from, out};
    const FeaturePart* next = parts_.data();
    for_each_part([&]<class Member>(std::string_view /*name*/, Member Observation::* part) {
        if constexpr (!std::is_same_v<typename RowOf<Member>::Type, Stack>)
            writer.write(*next++, view.*part);
    });
    for (const Stack& stack : view.stacks) kit_[stack.id].write(stack, from, out);
    map_.write(MapEdges::around(view.position(), map), from, out);
    if (view.zone) writer.targets.zone = view.zone->to.center;
    writer.targets.mate_has_fallen = !view.fallen.empty();
    return writer.targets;
}

ActionMask RoyaleSpaces::part_of(ActionMask mask, PartIndex part) const {
    std::size_t first = 0;
    for (int i = 0; i < part; ++i) first += actions[i].choices.size();
    return mask.subspan(first, actions[part].choices.size());
}

}  // namespace ringfall::royale::learning
