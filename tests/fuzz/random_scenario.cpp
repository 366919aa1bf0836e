#include "fuzz/random_scenario.hpp"

#include "io/json_text.hpp"
#include "modes/bots.hpp"
#include "modes/modes.hpp"
#include "play/games.hpp"
#include "scenario/read_keys.hpp"
#include "scenario/write_keys.hpp"

namespace fuzz {

using namespace ringfall;

namespace {

constexpr std::string_view busy_scenarios_text = R"([
{"extends": "base", "map": {"size": [90, 70]}, "tick_rate": 10, "team_size": 2, "flight": null,
 "shields": {"capacity": 25}, "redeploy": {"until_phase": 2, "delay": 2}, "lag_compensation": {},
 "knockdown": {"revive_time": 1}, "airdrops": {"min": 1, "fall_time": 2, "open_time": 1},
 "loot": {"spots_per_km2": 2000}, "handling": {"capacity": 400},
 "vehicles": {"types": {"motorbike": {"per_km2": 0}, "pickup": {"per_km2": 0}, "boat": null},
              "placed": [{"type": "pickup", "position": [20, 20]},
                         {"type": "motorbike", "position": [50, 30]}]},
 "loadout": {"vector": 1, "9mm": 60, "grenade": 1, "smoke": 1, "molotov": 1, "bandage": 2},
 "circles": {"phases": [{"wait": 4, "shrink": 4, "ratio": 0.6, "dps": 3},
                        {"wait": 4, "shrink": 9, "radius": 0, "dps": 12, "moving": true}]},
 "agents": [{"count": 4, "health": 300}, {"count": 2, "bot": "random", "position": [21, 21]},
            {"count": 2, "loadout": {}}]},
{"map": {"size": [200, 200]}, "tick_rate": 10, "melee": {}, "death_cam": {}, "team_size": 2,
 "redeploy": {"delay": 1, "lives": 2, "beacons": {"positions": [[100, 100]], "time": 1}},
 "ziplines": [{"from": [60, 80], "to": [10, 20]}], "jump_pads": [{"from": [150, 150], "to": [100, 100]}],
 "body_shields": {"shield": {}}, "batteries": {"cell": {"time": 1}},
 "flight": {"altitude": 60, "parachute_altitude": 10},
 "weapons": {"rifle": {"damage": 30, "interval": 0.2, "muzzle_speed": 100}, "beam": {}},
 "loadout": {"rifle": 1, "shield": 1, "cell": 2},
 "circles": {"phases": [{"wait": 3, "shrink": 9, "dps": 9}]},
 "bullets": [{"time": 0.5, "position": [6, 10], "velocity": [30, 0]}],
 "agents": [{"count": 3}, {"count": 2, "bot": "random", "loadout": {"beam": 1}},
            {"bot": {"name": "waypoints", "points": [[60, 80], [10, 20]]}}]},
{"mode": "tanks", "map": {"size": [400, 300]}, "gun": {"damage": 20},
 "bullets": [{"time": 1, "position": [0, 30], "velocity": [190, 61.3], "radius": 6}],
 "agents": [{"radius": 9, "bot": {"name": "dodger", "min_depth": 2, "max_depth": 3, "budget": 99}},
            {"count": 4, "radius": 9, "bot": "random"}]},
{"mode": "cells", "map": {"size": [400, 300]}, "team_size": 2,
 "pellets": {"count": 40, "regrow": 2}, "splitting": {"merge_after": 2},
 "viruses": {"count": 3, "radius": 15, "regrow": 3, "pieces": 4},
 "agents": [{"count": 2, "radius": 28, "bot": "hunter"}, {"count": 4, "radius": 12},
            {"count": 2, "radius": 24, "bot": "random"}]},
{"mode": "pursuit", "map": {"size": [30, 30]},
 "agents": [{"role": "eagle", "bot": "interceptor"}, {"role": "eagle", "bot": "pack"},
            {"role": "hen"}, {"role": "chick", "count": 3},
            {"role": "chick", "count": 2, "bot": "scatter"}]}])";

// An end of the range, or a value of any magnitude within it.
std::int32_t drawn_number(Range range, Random& random) {
    // Counts multiply the work, so the largest of them have tests of their own.
    if (range.whole && range.high > 240) range.high = std::max(range.low, 24);
    const int way = random.below(5);
    if (way < 2) return way == 0 ? range.low : range.high;
    const std::int32_t value = random.between(range.low, range.high);
    return std::clamp(value >> random.below(12), range.low, range.high);
}

// A JSON pointer, and the value that it should have.
using Change = std::pair<std::string, Json>;

// Walks the keys of a scenario, which are only valid while they are being walked.
struct KeyDrawer {
    Random& random;
    Ratio chance;
    std::vector<Change> changes;
    int keys_seen = 0;

    void walk(const Slot& slot, const std::string& path) {
        ++keys_seen;
        const auto* optional = std::get_if<OptionalSlot>(&slot.target);
        const auto* object = std::get_if<ObjectSlot>(&slot.target);
        if (optional != nullptr && optional->present()) {
            if (!random.chance(chance / 2)) return walk(optional->value(), path);
            changes.emplace_back(path, Json());
        } else if (object != nullptr && object->selector.empty()) {
            for (const Key& key : object->keys())
                walk(key.slot, fmt::format("{}/{}", path, key.name));
        } else if (const auto* named = std::get_if<NamedSlot>(&slot.target)) {
            for (const std::string& name : named->names())
                walk(named->at(name), fmt::format("{}/{}", path, name));
        } else if (random.chance(chance)) {
            draw(slot, true);
            changes.emplace_back(path, write_keys(slot));
        } else if (const auto* list = std::get_if<ListSlot>(&slot.target)) {
            for (std::size_t i = 0; i < list->size(); ++i)
                walk(list->at(i), fmt::format("{}/{}", path, i));
        }
    }

    void draw(const Slot& slot, bool surely) {
        if (!surely && random.chance(percent(70))) return;
        if (const auto* number = std::get_if<NumberSlot>(&slot.target)) {
            *number->value = drawn_number(number->range, random);
        } else if (const auto* point = std::get_if<PointSlot>(&slot.target)) {
            const Range range = random.chance(percent(60)) ? Range{0, metres(30)} : point->range;
            point->value->x = drawn_number(range, random);
            point->value->y = drawn_number(range, random);
        } else if (bool* const* flag = std::get_if<bool*>(&slot.target)) {
            **flag = !**flag;
        } else if (Seed* const* seed = std::get_if<Seed*>(&slot.target)) {
            **seed = random.next();
        } else if (std::string* const* text = std::get_if<std::string*>(&slot.target)) {
            **text = random.chance(percent(50)) ? "красный 🎯" : "\"</a>,'";
        } else if (const auto* choice = std::get_if<ChoiceSlot>(&slot.target)) {
            choice->set(random.below(choice->names.size()));
        } else if (const auto* optional = std::get_if<OptionalSlot>(&slot.target)) {
            draw(optional->value(), true);
        } else if (const auto* list = std::get_if<ListSlot>(&slot.target)) {
            list->resize(list->size() + 1);
            draw(list->at(list->size() - 1), true);
        } else if (const auto* object = std::get_if<ObjectSlot>(&slot.target)) {
            // Listed again for each, since the first key may decide what the others are.
            for (std::size_t i = 0; i < object->keys().size(); ++i) {
                const Key key = object->keys()[i];
                draw(key.slot, key.required || key.name == object->selector);
            }
        }
    }
};

// Fills in the defaults too, so that the changes have a place to go.
std::vector<Change> draw_changes(Json& scenario, int count, Random& random) {
    const auto mode = std::ranges::find(modes(), scenario.value("mode", "royale"), &Mode::name);
    if (mode == modes().end()) return {};
    const Json map = std::exchange(scenario["map"], {{"size", {1, 1}}});
    KeyDrawer drawer{random, 0};
    visit_keys(*mode, built_in_bots, [&](const Slot& root) {
        read_keys(scenario, root);
        scenario = write_keys(root);
        drawer.walk(root, "");
        drawer.chance = std::min(percent(40), one * count / drawer.keys_seen);
        drawer.walk(root, "");
    });
    scenario["map"] = map;
    std::erase_if(drawer.changes, [](const Change& change) {
        return change.first == "/mode" || change.first.starts_with("/map");
    });
    return drawer.changes;
}

Json changed(Json scenario, std::span<const Change> changes) {
    for (const auto& [path, value] : changes) scenario[Json::json_pointer(path)] = value;
    return scenario;
}

Json drawn_map(Random& random) {
    const int kind = random.below(16);
    if (kind == 0) return {{"size", {16'384, 16'384}}, {"cell_size", 256}};
    if (kind == 1) return {{"size", {0.1, 30}}, {"cell_size", 0.1}};
    if (kind == 2) {
        return {{"generate", "island"},
                {"size", {500, 600}},
                {"cell_size", 16},
                {"seed", random.next()}};
    }
    const int columns = random.between(1, 20);
    std::vector<std::string> rows(random.between(1, 20));
    for (std::string& row : rows) {
        while (std::ssize(row) < columns) row += "...........rgfb#~"[random.below(17)];
    }
    return {{"rows", rows},
            {"cell_size", decimal_json(drawn_number({min_cell_size, max_cell_size}, random))}};
}

// Takes back the change that an error blames, or else any.
void take_back(std::vector<Change>& changes, std::string blamed, Random& random) {
    blamed.erase(0, blamed.find(": ") + 2);
    blamed = "/" + blamed.substr(0, blamed.find(": "));
    std::ranges::replace(blamed, '.', '/');
    auto culprit = std::ranges::find_if(changes, [&](const Change& change) {
        return blamed.starts_with(change.first) || change.first.starts_with(blamed);
    });
    if (culprit == changes.end()) culprit = changes.begin() + random.below(std::ssize(changes));
    changes.erase(culprit);
}

}  // namespace

std::vector<Json> busy_scenarios() {
    std::vector<Json> scenarios;
    for (const Json& json : parse_json_text(busy_scenarios_text))
        scenarios.push_back(make_document("busy", json).json);
    return scenarios;
}

Json with_keys_drawn(const Json& scenario, int changes, Random& random) {
    Json filled = scenario;
    const std::vector<Change> drawn = draw_changes(filled, changes, random);
    return changed(filled, drawn);
}

GamePtr random_game(Seed seed, Tick ticks) {
    static const std::vector<Json> busy = busy_scenarios();
    Random random = Random::stream(seed, "scenario");
    Json base = busy[seed % busy.size()];
    std::vector<Change> changes = draw_changes(base, 4 << random.below(6), random);
    if (random.chance(percent(50))) changes.emplace_back("/map", drawn_map(random));
    while (true) {
        Json scenario = changed(base, changes);
        const int rate = scenario["tick_rate"];
        scenario["time_limit"] = std::min(scenario["time_limit"], seconds_json(ticks, rate));
        try {
            return build_game({"random", scenario});
        } catch (const Error& error) {
            if (changes.empty()) throw;
            take_back(changes, error.what(), random);
        }
    }
}

}  // namespace fuzz
