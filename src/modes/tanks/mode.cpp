#include "modes/tanks/mode.hpp"

#include "engine/small_mode/rules.hpp"
#include "modes/long_ticks.hpp"
#include "modes/tanks/world.hpp"

namespace ringfall::tanks {
namespace {

class TankRules final : public SmallModeRules<World, Settings, Commands, Events> {
public:
    void resolve(const Scenario& scenario) override { tanks::resolve(settings, scenario); }

    std::vector<Doubt> doubts(const Scenario& scenario) const override {
        return doubt_long_ticks(scenario, 10, "bots aim and dodge worse, and fights last longer");
    }

    std::vector<Tally> tallies() const override { return {{"shots", "shoot"}, {"hits", "hit"}}; }

    std::vector<Gauge> gauges() const override {
        return {{.name = "kills",
                 .fold = Fold::mean,
                 .table = "agents",
                 .field = "kills",
                 .by_bot = true},
                {"survival", Fold::share, "agents", "death_tick", none, none, true}};
    }

    Schema schema(const Scenario& scenario) const override {
        Schema schema = SmallModeRules::schema(scenario);
        schema.labels["move"] = as_labels(move_names);
        return schema;
    }

    RenderSpec render_spec(const Scenario& scenario) const override;
};

RenderSpec TankRules::render_spec(const Scenario& scenario) const {
    using C = Channel;
    const Binding heading{C::heading, "facing", {move_angles.begin(), move_angles.end()}};

    Shape tanks{Figure::square, "tanks",
                placed("position", {heading, {C::agent, "id"}, {C::health, "health"}})};
    Binding radius{C::radius, "id"};
    Binding full_health{C::full_health, "id"};
    for (AgentId id = 0; id < scenario.agent_count(); ++id) {
        radius.values.push_back(hull_of(settings, scenario, id).radius);
        full_health.values.push_back(hull_of(settings, scenario, id).health);
    }
    if (!scenario.roster.empty())
        tanks.bindings.insert(tanks.bindings.end(), {radius, full_health});
    const Shape bullets{Figure::bullet, "bullets",
                        placed("origin", {{C::velocity_x, "velocity.x"},
                                          {C::velocity_y, "velocity.y"},
                                          {C::age, "age"},
                                          {C::radius, "radius"},
                                          {C::agent, "shooter"}})};
    const Cue shots{Effect::shot, "shoot", placed("position", {heading, {C::agent, "agent"}})};
    const auto activity = [](std::string text, Condition condition) {
        return Activity{std::move(text), "tanks", {{C::agent, "id"}}, {std::move(condition)}};
    };
    return {{tanks, bullets},
            {shots, hit_cue(), kill_cue()},
            {activity("standing still", equals("move", Move::stay)),
             activity("driving north", equals("move", Move::up)),
             activity("driving south", equals("move", Move::down)),
             activity("driving west", equals("move", Move::left)),
             activity("driving east", equals("move", Move::right)),
             activity("reloading", {"reload", 1})}};
}

}  // namespace

std::unique_ptr<Rules> make_rules() {
    return std::make_unique<TankRules>();
}

const Settings& settings_of(const Scenario& scenario) {
    return static_cast<const TankRules&>(*scenario.rules).settings;
}

}  // namespace ringfall::tanks
