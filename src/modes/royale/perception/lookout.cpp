#include "modes/royale/perception/lookout.hpp"

#include <algorithm>

#include "engine/scenario/scenario.hpp"
#include "modes/royale/perception/perception.hpp"

namespace ringfall::royale {
namespace {

struct Whereabouts {
    static constexpr std::string_view name = "whereabouts";
    Vec2 position;
    Vec3 eye;

    void declare(Fields& f) const {
        f.add("position", position);
        f.add("eye", eye);
    }
};

struct Belonging {
    static constexpr std::string_view name = "belonging";
    KindId kind = none;
    std::int32_t count = 0;
    std::int32_t loaded = 0;
    Health wear = 0;

    void declare(Fields& f) const {
        f.label("kind", kind, "item");
        f.add("count", count);
        f.add("loaded", loaded);
        f.add("wear", wear, Unit::health);
    }
};

struct Enemy {
    static constexpr std::string_view name = "enemy";
    AgentId id = none;
    Status status = Status::standing;
    Vec3 position;
    Length height = 0;
    Vec2 velocity;
    Flag armed = 0;
    Flag own = 0;

    static Enemy of(const Sighting& seen) {
        return {seen.id,       seen.status,        seen.foot,       seen.height,
                seen.velocity, seen.armed ? 1 : 0, seen.own ? 1 : 0};
    }

    void declare(Fields& f) const {
        f.agent("id", id);
        f.label("status", status, "status");
        f.add("position", position);
        f.add("height", height, Unit::length);
        f.add("velocity", velocity, Unit::speed);
        f.add("armed", armed, Unit::flag);
        f.add("own", own, Unit::flag);
    }
};

struct Ring {
    static constexpr std::string_view name = "ring";
    Circle circle;

    void declare(Fields& f) const {
        f.add("center", circle.center);
        f.add("radius", circle.radius, Unit::length);
    }
};

struct Timetable {
    static constexpr std::string_view name = "timetable";
    Ring now;
    std::int32_t phase = 0;
    Circle to;
    Tick shrink_tick = 0;
    Tick end_tick = 0;
    Health dps = 0;

    void declare(Fields& f) const {
        now.declare(f);
        f.add("phase", phase);
        f.add("to_center", to.center);
        f.add("to_radius", to.radius, Unit::length);
        f.add("shrink_tick", shrink_tick, Unit::tick);
        f.add("end_tick", end_tick, Unit::tick);
        f.add("dps", dps, Unit::health);
    }
};

ObservationRows rows_of(const Observation& view) {
    std::vector<Belonging> kit;
    view.kit->for_each([&](KindId kind) {
        const Kit::Holding& held = (*view.kit)[kind];
        kit.push_back({kind, held.count, held.loaded, held.wear});
    });
    const ZoneView& zone = view.zone;
    const Timetable timetable{{zone.now},       zone.phase,    zone.to,
                              zone.shrink_tick, zone.end_tick, zone.dps};
    const bool aboard = view.self.status == Status::aboard;

    ObservationRows observation;
    observation.one("self", view.self);
    observation.one("self", Whereabouts{view.position(), view.eye});
    observation.list("kit", kit);
    observation.maybe("ride", view.ride);
    observation.maybe("plane", aboard ? std::optional(view.plane) : std::nullopt);
    observation.maybe("zone", zone.exists ? std::optional(timetable) : std::nullopt);
    observation.maybe("revealed", zone.after ? std::optional(Ring{*zone.after}) : std::nullopt);
    observation.list("mates", view.mates);
    observation.list("enemies", view.enemies, Enemy::of);
    observation.list("sounds", view.sounds);
    observation.list("items", view.items);
    observation.list("vehicles", view.vehicles);
    observation.list("grenades", view.grenades);
    observation.list("clouds", view.clouds);
    observation.list("crates", view.crates);
    return observation;
}

// Senses of its own, in which only its agents and their mates have eyes.
class Sentry final : public Perception {
public:
    Sentry(const Match& match, Seed seed, std::span<const AgentId> agents)
        : senses_(match, seed), agents_(agents.begin(), agents.end()) {
        const Scenario& scenario = match.scenario();
        for (AgentId id = 0; id < scenario.agent_count(); ++id) {
            const std::vector<AgentId>& team = scenario.teams[scenario.roster[id].team].members;
            const auto mine = [this](AgentId mate) { return is_mine(mate); };
            if (std::ranges::none_of(team, mine)) senses_.set_blind(id, true);
        }
        for (const AgentId id : agents_) sleep(id, 0);
    }

    std::span<const AgentId> wake(const Match& match) override {
        awake_.clear();
        for (const AgentId id : senses_.wake(match)) {
            if (is_mine(id)) {
                awake_.push_back(id);
            } else {
                senses_.attend(id, {.wake = INT32_MAX});
            }
        }
        return awake_;
    }

    ObservationRows observation_rows(const Match& match, AgentId agent) override {
        senses_.observe(match, agent, view_);
        return rows_of(view_);
    }

    void sleep(AgentId agent, Tick until) override {
        senses_.attend(agent, {.wake = until, .items = true, .vehicles = true});
    }

private:
    bool is_mine(AgentId agent) const { return std::ranges::binary_search(agents_, agent); }

    Senses senses_;
    std::vector<AgentId> agents_;
    std::vector<AgentId> awake_;
    Observation view_;
};

}  // namespace

std::unique_ptr<Perception> make_perception(const Match& match, Seed seed,
                                            std::span<const AgentId> agents) {
    return std::make_unique<Sentry>(match, seed, agents);
}

}  // namespace ringfall::royale
