#include "modes/pursuit/mode.hpp"

#include "engine/small_mode/rules.hpp"
#include "modes/long_ticks.hpp"
#include "modes/pursuit/world.hpp"

namespace ringfall::pursuit {
namespace {

class PursuitRules final : public SmallModeRules<World, Settings, Commands, Events> {
public:
    std::optional<std::string> default_team(std::size_t group) const override {
        return settings.groups[group].role == Role::eagle ? "eagles" : "flock";
    }

    void resolve(const Scenario& scenario) override { pursuit::resolve(settings, scenario); }

    std::vector<Doubt> doubts(const Scenario& scenario) const override {
        return doubt_long_ticks(scenario, 15, "eagles catch more chicks");
    }

    std::vector<Tally> tallies() const override {
        return {{"captures", "kill"}, {"blocks", "block"}};
    }

    std::vector<Gauge> gauges() const override {
        return {{"capture_time", Fold::mean, "agents", "death_tick"}};
    }

    std::vector<AgentId> quarry(const Scenario& scenario) const override {
        std::vector<AgentId> chicks;
        for (AgentId id = 0; id < scenario.agent_count(); ++id) {
            if (bird_settings_of(settings, scenario, id).role == Role::chick) chicks.push_back(id);
        }
        return chicks;
    }

    Schema schema(const Scenario& scenario) const override {
        Schema schema = SmallModeRules::schema(scenario);
        schema.labels["role"] = as_labels(role_names);
        return schema;
    }

    RenderSpec render_spec(const Scenario& scenario) const override;
};

RenderSpec PursuitRules::render_spec(const Scenario& scenario) const {
    using C = Channel;
    const auto shape = [](Figure figure, Role first, Role last, std::vector<Binding> bindings) {
        const Condition roles{"role", static_cast<int>(first), static_cast<int>(last)};
        return Shape{figure, "birds", placed("position", std::move(bindings)), {roles}};
    };
    const auto radius = [](Length length) { return Binding{C::radius, "", {length}}; };
    const Binding agent{C::agent, "id"};
    const Binding heading{C::heading, "heading"};
    const Binding role{C::label, "role"};
    Binding speed{C::distance, scenario.roster.empty() ? "" : "id"};
    Binding body{C::radius, speed.field};
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        speed.values.push_back(*bird_settings_of(settings, scenario, id).speed);
        body.values.push_back(bird_settings_of(settings, scenario, id).radius);
    }
    using enum Role;
    const Condition moving{"pace", 1};
    const Condition walks{"role", static_cast<int>(hen), static_cast<int>(chick)};
    WinReasons wins{"Every chick was caught."};
    for (TeamId team = 0; team < std::ssize(scenario.teams); ++team) {
        wins.beside_others.push_back(
            team == settings.eagles ? wins.last_alive : "Time ran out with a chick still free.");
    }
    return {
        .shapes = {shape(Figure::region, eagle, hen, {agent, speed}),
                   shape(Figure::cloud, hen, hen, {radius(settings.wingspan / 2)}),
                   shape(Figure::ring, eagle, eagle, {radius(settings.capture_radius)}),
                   shape(Figure::person, hen, chick, {agent, heading, role, body}),
                   shape(Figure::arrow, eagle, eagle, {agent, heading, role, body})},
        .cues = {{Effect::blast, "block", placed("position")}, kill_cue()},
        .activities = {{"flying", "birds", {agent}, {moving, equals("role", eagle)}},
                       {"running", "birds", {agent}, {moving, walks}},
                       {"keeping still", "birds", {agent}, {equals("pace", 0)}}},
        .win_reasons = std::move(wins),
        .label_title = "Role",
    };
}

}  // namespace

std::unique_ptr<Rules> make_rules() {
    return std::make_unique<PursuitRules>();
}

const Settings& settings_of(const Scenario& scenario) {
    return static_cast<const PursuitRules&>(*scenario.rules).settings;
}

}  // namespace ringfall::pursuit
