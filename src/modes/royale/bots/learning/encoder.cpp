#include "modes/royale/bots/learning/encoder.hpp"

#include "modes/royale/bots/learning/actions.hpp"
#include "modes/royale/bots/planner/planner.hpp"
#include "modes/royale/perception/perception.hpp"
#include "modes/royale/rules/combat/returns.hpp"
#include "modes/royale/state/commands.hpp"
#include "nav/router.hpp"

namespace ringfall::royale::learning {
namespace {

// A trip starts straight, and the router takes over after this long. So a learner that changes its
// mind at every step pays for no searches.
constexpr Seconds route_check_interval = milliseconds(500);
constexpr Length same_goal = metres(1);
constexpr Length heading_drive = metres(500);
constexpr Speed learner_cruise = metres(20);

struct Learner {
    Targets targets;
    bool sees_enemy = false;
    std::optional<Vec2> goal;
    Gait gait = Gait::run;
    Route route;
    Tick next_check = 0;
};

class RoyaleEncoder final : public Encoder {
public:
    RoyaleEncoder(const Scenario& scenario, const Level& level)
        : spaces_(std::make_shared<const RoyaleSpaces>(scenario)), level_(&level) {}

    const Spaces& spaces() const override { return *spaces_; }

    bool may_return(const Match& match, AgentId agent) const override {
        const World& world = world_of(match);
        if (world.agents[agent].awaits_beacon != 0) return !is_wiped(world, world.team_of(agent));
        return std::ranges::any_of(world.timers, [agent](const Timer& timer) {
            return timer.alarm == TimerKind::redeploy && timer.agent == agent;
        });
    }

    std::unique_ptr<Encoder> copy() const override {
        return std::make_unique<RoyaleEncoder>(*this);
    }

    void adopt(const Match& played, const Encoder& model) override {
        spaces_ = static_cast<const RoyaleEncoder&>(model).spaces_;
        perception_->leave(played);
    }

    void begin(const Match& match, Seed seed, Seats seats) override {
        seats_.assign(seats.begin(), seats.end());
        learners_.assign(match.scenario().roster.size(), {});
        perception_.emplace(match, seed);
        perception_->set_seats(match.scenario(), seats, seats);
        for (const AgentId agent : seats) look_at(agent, 0);
    }

    // An agent looks around as often as a bot does, and at every tick while it sees an enemy.
    void perceive(const Match& match) override {
        for (const AgentId agent : perception_->wake(match))
            look_at(agent, learners_[agent].sees_enemy ? match.tick() + 1 : INT32_MAX);
    }

    void observe(const Match& match, AgentId agent, std::span<Feature> features,
                 ActionMask mask) override {
        const World& world = world_of(match);
        Learner& learner = learners_[agent];
        perception_->observe(match, agent, view_);
        learner.targets = spaces_->encode(view_, world.map, features);
        learner.sees_enemy = !view_.enemies.empty() && view_.enemies.front().own != 0;
        if (learner.sees_enemy) look_at(agent, match.tick() + 1);

        const Actor actor = actor_of(world, agent, view_.location.eye);
        const auto allow = [&](PartIndex part, int first, auto&& outcome_of) {
            const ActionMask flags = spaces_->part_of(mask, part);
            for (int i = first; i < std::ssize(flags); ++i) flags[i] = outcome_of(i) ? 1 : 0;
        };
        allow(move, to_zone, [&](int choice) { return goal_of(actor, choice); });
        allow(fire, 1, [&](int choice) { return fire_command(actor, choice); });
        allow(use, 1, [&](int choice) { return use_command(actor, choice); });
    }

    void act(const Match& match, AgentId agent, ActionChoices choices,
             std::vector<Command>& commands) override {
        const World& world = world_of(match);
        const Actor actor = actor_of(world, agent, world.eye(agent));
        const bool stays = choices[use] >= heal && choices[use] <= call_mates;
        steer(world, actor, stays ? halt : choices[move], choices, commands);
        if (const auto command = fire_command(actor, choices[fire])) commands.push_back(*command);
        if (const auto command = use_command(actor, choices[use])) commands.push_back(*command);
    }

    void carry_on(const Match& match, std::vector<Command>& commands) override {
        const World& world = world_of(match);
        for (const AgentId agent : seats_) {
            if (learners_[agent].goal) follow_route(world, world.agents[agent], commands);
        }
    }

private:
    void look_at(AgentId agent, Tick tick) {
        perception_->attend(agent, {.wake = tick,
                                    .items = true,
                                    .vehicles = true,
                                    .stacks = true,
                                    .parachutes = listed_parachutes});
    }

    Actor actor_of(const World& world, AgentId agent, Vec3 eye) const {
        return {world.settings,        world.map, world.agents[agent],     world.kits[agent],
                world.physique(agent), eye,       learners_[agent].targets};
    }

    void steer(const World& world, const Actor& actor, int choice, ActionChoices choices,
               std::vector<Command>& commands) {
        if (choice == keep_on) return;
        const Agent& self = actor.self;
        Learner& learner = learners_[self.id];
        const std::optional<Vec2> goal = goal_of(actor, choice, {choices[column], choices[row]});
        const bool goes_on = goal && learner.goal && within(*goal, *learner.goal, same_goal);
        learner.gait = static_cast<Gait>(choices[gait]);
        if (goes_on) return;

        learner.goal = goal;
        learner.route.stage = Route::Stage::idle;
        learner.next_check = world.tick() + world.scenario.ticks(route_check_interval);
        if (choice == halt) return commands.push_back(Commands::pack(Halt{self.id, learner.gait}));
        const Angle heading = (choice - first_heading) * (full_turn / headings);
        if (self.status == Status::riding) {
            const Vec2 target = goal.value_or(actor.eye.xy() + polar(heading, heading_drive));
            commands.push_back(Commands::pack(Drive{self.id, target, learner_cruise}));
        } else if (goal) {
            commands.push_back(Commands::pack(Move{self.id, *goal, learner.gait}));
        } else {
            commands.push_back(Commands::pack(Head{self.id, heading, learner.gait}));
        }
    }

    void follow_route(const World& world, const Agent& self, std::vector<Command>& commands) {
        Learner& learner = learners_[self.id];
        if (self.status == Status::dead || self.status == Status::riding)
            return learner.goal.reset();
        const bool leg_ended = learner.route.stage != Route::Stage::idle && self.moving == 0;
        if (world.tick() < learner.next_check && !leg_ended) return;
        learner.next_check = world.tick() + world.scenario.ticks(route_check_interval);

        const std::optional<Vec2> next =
            is_on_foot(self) ? next_waypoint(world, self.id) : learner.goal;
        if (!next) return learner.goal.reset();
        const Gait pace = learner.gait == Gait::sprint && self.shots > 0 ? Gait::run : learner.gait;
        if (self.moving == 0 || self.target != *next || self.gait != pace)
            commands.push_back(Commands::pack(Move{self.id, *next, pace}));
    }

    std::optional<Vec2> next_waypoint(const World& world, AgentId agent) {
        Learner& learner = learners_[agent];
        const Length radius = world.physique(agent).radius;
        const Vec2 position = world.position(agent);
        auto found = routers_.find(radius);
        if (found == routers_.end())
            found = routers_.emplace(radius, Router(nav_data_of(*level_, radius))).first;
        Router& router = found->second;
        if (learner.route.stage == Route::Stage::idle) {
            const Vec2 ground = reachable_toward(world.map, position, *learner.goal, position);
            if (!router.plan(position, ground, learner.route)) return std::nullopt;
        }
        return router.next_waypoint(learner.route, position, radius);
    }

    std::shared_ptr<const RoyaleSpaces> spaces_;
    const Level* level_;
    std::vector<AgentId> seats_;
    std::vector<Learner> learners_;  // by agent
    std::optional<RoyalePerception> perception_;
    std::map<Length, Router> routers_;  // by the radius of a body
    Observation view_;                  // only for its storage
};

}  // namespace

std::unique_ptr<Encoder> make_encoder(const Scenario& scenario, const Level& level) {
    return std::make_unique<RoyaleEncoder>(scenario, level);
}

}  // namespace ringfall::royale::learning
