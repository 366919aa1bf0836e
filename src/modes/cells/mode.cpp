#include "modes/cells/mode.hpp"

#include "engine/small_mode/rules.hpp"
#include "modes/cells/perception/senses.hpp"
#include "modes/cells/state/commands.hpp"
#include "modes/cells/state/world.hpp"

namespace ringfall::cells {
namespace {

constexpr std::int32_t pellet_color = 0xF2E8B8;
constexpr std::int32_t virus_color = 0x5BE37D;

Shape food_shape(Figure figure, const std::string& table, Length radius, std::int32_t color) {
    return {figure,
            table,
            placed("position", {{Channel::radius, "", {radius}}, {Channel::color, "", {color}}}),
            {{"eaten_tick", none, none}}};
}

class CellRules final : public SmallModeRules<World, Settings, Commands, Events> {
public:
    void resolve(const Scenario& scenario) override { cells::resolve(settings, scenario); }

    std::vector<Doubt> doubts(const Scenario& scenario) const override {
        return doubts_about(settings, scenario);
    }

    Schema schema(const Scenario& scenario) const override {
        Schema schema = SmallModeRules::schema(scenario);
        schema.labels["order"] = as_labels(order_names);
        return schema;
    }

    std::vector<Tally> tallies() const override {
        return {
            {"cells_eaten", "eat"}, {"splits", "split"}, {"bursts", "burst"}, {"merges", "merge"}};
    }

    std::vector<Gauge> gauges() const override {
        return {
            {"largest_radius", Fold::largest, "players", "radius"},
            {"pellets_eaten", Fold::sum, "players", "pellets"},
            {"radius", Fold::mean, "players", "radius", 0, INT32_MAX, true},
            {"peak_radius", Fold::mean, "players", "peak_radius", 0, INT32_MAX, true},
            {"survival", Fold::share, "agents", "death_tick", none, none, true},
        };
    }

    RenderSpec render_spec(const Scenario& scenario) const override {
        using enum Channel;
        return {
            .shapes = {food_shape(Figure::loot, "pellets", settings.pellets.radius, pellet_color),
                       {Figure::disc, "cells",
                        placed("position", {{radius, "radius"}, {agent, "owner"}})},
                       food_shape(Figure::burr, "viruses", settings.viruses.radius, virus_color)},
            .cues = {kill_cue(),
                     {Effect::blast, "burst",
                      placed("position", {{radius, "radius"}, {color, "", {virus_color}}})}},
            .activities = {{"resting", "players", {{agent, "id"}}, {equals("order", Order::halt)}},
                           {"moving",
                            "players",
                            {{agent, "id"}},
                            {{"order", static_cast<int>(Order::move)}}}},
            .win_reasons = {.beside_others = std::vector<std::string>(
                                scenario.teams.size(), "It had the most mass when time ran out.")},
            .loot_title = "Pellets",
            .ranks_by_size = true};
    }

    std::optional<Sight> sight(const Match& match, AgentId viewer, int directions) const override {
        return sight_of(match, viewer, directions);
    }
};

}  // namespace

std::unique_ptr<Rules> make_rules() {
    return std::make_unique<CellRules>();
}

const Settings& settings_of(const Scenario& scenario) {
    return static_cast<const CellRules&>(*scenario.rules).settings;
}

}  // namespace ringfall::cells
