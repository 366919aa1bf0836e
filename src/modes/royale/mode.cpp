#include "modes/royale/mode.hpp"

#include "modes/royale/perception/observation.hpp"
#include "modes/royale/render_spec.hpp"
#include "modes/royale/rules/circle_draw.hpp"
#include "modes/royale/rules/combat/ideal_kills.hpp"
#include "modes/royale/settings/doubts.hpp"
#include "modes/royale/state/commands.hpp"
#include "modes/royale/state/invariants.hpp"
#include "modes/royale/state/playable.hpp"
#include "modes/royale/step.hpp"

namespace ringfall::royale {
namespace {

class RoyaleMatch final : public Match {
public:
    RoyaleMatch(const Scenario& scenario, const Settings& settings, Seed seed)
        : world(scenario, settings, seed), tables_(world.tables()) {
        set_up(world);
    }

    void step(std::span<const Command> commands) override { royale::step(world, commands); }
    const Scenario& scenario() const override { return world.scenario; }
    const Progress& progress() const override { return *world.progress; }
    std::span<const Event> events() const override { return world.events; }
    std::int32_t living() const override { return world.bodies.size(); }
    std::span<const Table* const> tables() const override { return tables_; }
    void rebuild_caches() override { world.rebuild_caches(); }
    void reseed(Seed seed) override { world.streams.reseed(seed); }
    std::optional<std::string> broken_invariant() const override {
        return invariants_.broken_invariant(world);
    }

    AgentSummary summary(AgentId id) const override {
        const Agent& agent = world.agents[id];
        return {agent.status == Status::dead ? agent.death_position : world.position(id),
                world.physique(id).radius, agent.kills, agent.death_tick, agent.death_cause};
    }

    void load(std::span<const TableData> tables) override {
        for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i]->load(tables[i]);
        place_fixtures(world);
        require_playable(world);
        world.rebuild_caches();
        world.events.clear();
        world.wake_list.clear();
    }

    World world;

private:
    std::vector<Table*> tables_;
    mutable InvariantChecker invariants_;
};

class RoyaleRules final : public Rules {
public:
    Keys keys() override { return keys_of(settings); }

    Keys agent_keys(std::size_t group) override {
        if (group >= settings.groups.size()) settings.groups.resize(group + 1);
        return keys_of(settings.groups[group]);
    }

    bool has_walled_houses(const Scenario& scenario) const override {
        return flags_of(scenario).houses_have_walls;
    }

    void resolve(const Scenario& scenario) override { royale::resolve(settings, scenario); }

    std::vector<Doubt> doubts(const Scenario& scenario) const override {
        return doubts_about(settings, scenario);
    }

    std::vector<PhasePlan> phases(const Scenario& scenario, Seed seed) const override {
        if (!settings.circles) return {};
        return plan_phases(*settings.circles, scenario, seed);
    }

    std::vector<Tally> tallies() const override {
        std::vector<Tally> tallies{
            {"knockdowns", "knockdown"},
            {"revives", "revive"},
            {"shots", "shoot"},
            {"heals", "heal"},
            {"grenades", "grenade_explode"},
            {"vehicle_rides", "board"},
            {"airdrops", "airdrop", "stage", "landed"},
            {"contested_airdrops", "airdrop", "stage", "contested"},
        };
        if (settings.redeploy) tallies.push_back({"redeploys", "redeploy"});
        if (beacons_of(settings) != nullptr) tallies.push_back({"beacon_calls", "beacon"});
        if (!settings.gear.batteries.empty()) tallies.push_back({"recharges", "recharge"});
        if (settings.lifts.ziplines)
            tallies.push_back({"zipline_rides", "lift_start", "type", "zipline"});
        if (settings.lifts.jump_pads)
            tallies.push_back({"pad_jumps", "lift_start", "type", "jump_pad"});
        return tallies;
    }

    std::vector<GunSpec> guns() const override { return guns_of(settings.gear); }

    std::vector<IdealKill> ideal_kills(const IdealShooting& shooting) const override {
        return ideal_kills_of(settings, shooting);
    }

    Schema schema(const Scenario& scenario) const override {
        Schema schema{.commands = Commands::layouts(), .events = Events::layouts()};
        World empty(scenario, settings, 0);
        for (const Table* table : empty.tables()) schema.tables.push_back(table->layout());
        schema.labels = {{"status", as_labels(status_names)},
                         {"gait", as_labels(gait_names)},
                         {"task", as_labels(task_names)},
                         {"part", as_labels(part_names)},
                         {"stage", as_labels(stage_names)},
                         {"alarm", as_labels(timer_kind_names)},
                         {"lift_type", as_labels(lift_type_names)},
                         {"sound", as_labels(Sound::source_names)},
                         {"item", {}},
                         {"vehicle_type", {}}};
        for (const Kind& kind : settings.gear.kinds) schema.labels["item"].push_back(kind.name);
        if (!settings.vehicles) return schema;
        for (const auto& type : settings.vehicles->types)
            schema.labels["vehicle_type"].push_back(type.first);
        return schema;
    }

    std::unique_ptr<Match> start(const Scenario& scenario, Seed seed) const override {
        return std::make_unique<RoyaleMatch>(scenario, settings, seed);
    }

    RenderSpec render_spec(const Scenario& scenario) const override {
        return render_spec_of(settings, scenario);
    }

    std::optional<Sight> sight(const Match& match, AgentId viewer, int directions) const override {
        return sight_of(world_of(match), viewer, directions);
    }

    Settings settings;
};

}  // namespace

std::unique_ptr<Rules> make_rules() {
    return std::make_unique<RoyaleRules>();
}

const Settings& settings_of(const Scenario& scenario) {
    return static_cast<const RoyaleRules&>(*scenario.rules).settings;
}

const World& world_of(const Match& match) {
    return static_cast<const RoyaleMatch&>(match).world;
}

}  // namespace ringfall::royale
