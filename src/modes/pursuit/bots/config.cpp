#include "modes/pursuit/bots/config.hpp"

#include "engine/bots/learning/policy_config.hpp"
#include "engine/bots/small_mode_bots.hpp"
#include "modes/pursuit/bots/eagles.hpp"
#include "modes/pursuit/bots/encoder.hpp"
#include "modes/pursuit/bots/flock.hpp"
#include "modes/pursuit/bots/prey.hpp"
#include "modes/pursuit/chain.hpp"

namespace ringfall::pursuit {
namespace {

struct Choice {
    enum class Name {
        instinct,
        interceptor,
        pack,
        chaser,
        guard,
        follower,
        scatter,
        idle,
        random,
        waypoints
    };
    static constexpr std::array<std::string_view, 10> names{
        "instinct", "interceptor", "pack", "chaser", "guard",
        "follower", "scatter",     "idle", "random", "waypoints"};

    Name name = Name::instinct;
    std::vector<Vec2> points;

    static Keys parameters() { return {}; }

    Name name_for(Role role) const {
        constexpr std::array instincts{Name::interceptor, Name::guard, Name::follower};
        return name == Name::instinct ? instincts[static_cast<std::size_t>(role)] : name;
    }
};

bool suits(Choice::Name name, Role role) {
    using enum Choice::Name;
    if (name == interceptor || name == pack || name == chaser) return role == Role::eagle;
    if (name == follower || name == scatter) return role == Role::chick;
    return name != guard || role == Role::hen;
}

Steer visit_points(const Turn& turn, std::span<const Vec2> points) {
    const Sighting& self = turn.self();
    const Length stride = self.speed / turn.scenario.tick_rate;
    const Length reach = std::max(stride, self.role == Role::eagle ? turning_radius(self) / 8 : 0);
    const std::optional<Vec2> goal = next_waypoint(turn.mind, points, self.position, reach);
    return goal ? go_to(turn, *goal) : turn.rest();
}

Steer think(const Turn& turn, const Choice& choice) {
    using enum Choice::Name;
    switch (choice.name_for(turn.self().role)) {
        case interceptor: return hunt(turn, false);
        case pack: return hunt(turn, true);
        case chaser: return chase(turn);
        case guard: return pursuit::guard(turn);
        case follower: return follow(turn);
        case scatter: return flee(turn);
        case random: return go_to(turn, random_goal(turn.mind, turn.scenario, turn.view.tick));
        case waypoints: return visit_points(turn, choice.points);
        default: return turn.rest();
    }
}

// After think(), which may have chosen other prey.
Reason reason_for(const Turn& turn, const Choice& choice) {
    using enum Choice::Name;
    const auto about = [](std::string_view text, const Sighting* bird) {
        return bird != nullptr ? Reason{text, bird->id} : Reason{"It has nobody to mind"};
    };
    const auto fleeing = [&] {
        return about("To get away from {}", turn.nearest(Role::eagle, turn.self().position));
    };
    switch (choice.name_for(turn.self().role)) {
        case interceptor:
        case pack:
            return {turn.mind.prey != none ? "To catch {}" : "It has no prey", turn.mind.prey};
        case chaser:
            return about("To catch {}, the nearest chick",
                         turn.nearest(Role::chick, turn.self().position));
        case guard:
            return about("To keep {} from its chicks",
                         threat_to(turn, turn.survey.brood_of(turn.slot)));
        case follower: {
            const std::optional<std::size_t> leader = leader_of(turn.view.birds, turn.slot);
            return leader ? about("To keep behind {}", &turn.view.birds[*leader]) : fleeing();
        }
        case scatter: return fleeing();
        case random: return random_reason;
        case waypoints: return waypoints_reason;
        default: return idle_reason;
    }
}

// Smaller changes would only fill the replay.
bool worth_ordering(const Steer& wanted, const Steer& standing) {
    return std::abs(turn_between(standing.course, wanted.course)) > full_turn / 1024 ||
           std::abs(wanted.pace - standing.pace) > percent(2) ||
           (wanted.pace != standing.pace && wanted.pace % one == 0);
}

class PursuitBots final : public SmallModeBots<Choice, Mind> {
public:
    using SmallModeBots::SmallModeBots;

    std::unique_ptr<Bots> copy() const override { return std::make_unique<PursuitBots>(*this); }

    void decide(const Match& match, std::vector<Command>& commands) override {
        const Scenario& scenario = bot_config().scenario();
        const Settings& rules = settings_of(scenario);
        survey_.look(match);
        const Observation& view = survey_.view();
        for (std::size_t slot = 0; slot < view.birds.size(); ++slot) {
            const AgentId id = view.birds[slot].id;
            if (!plays(id)) continue;
            const Turn turn{scenario, rules, view, survey_, slot, mind_of(id)};
            const Steer order = think(turn, bot_config().choice_of(id));
            if (explains()) explain(id, reason_for(turn, bot_config().choice_of(id)));
            if (worth_ordering(order, order_of(match, slot)))
                commands.push_back(Commands::pack(order));
        }
    }

private:
    Survey survey_;
};

class PursuitBotConfig : public SmallModeBotConfig<Choice> {
public:
    void resolve(const Scenario& to_play, const Level& level) override {
        SmallModeBotConfig::resolve(to_play, level);
        for (AgentId id = 0; id < to_play.agent_count(); ++id) {
            if (suits(choice_of(id).name, role_of(id))) continue;
            std::string allowed;
            for (std::size_t i = 0; i < Choice::names.size(); ++i) {
                if (suits(static_cast<Choice::Name>(i), role_of(id)))
                    allowed += fmt::format("{}{}", i == 0 ? "" : ", ", Choice::names[i]);
            }
            reject(fmt::format("agents.{}.bot", to_play.roster[id].group),
                   fmt::format("\"{}\" for the role {}", describe(id, 0),
                               role_names[static_cast<std::size_t>(role_of(id))]),
                   allowed);
        }
    }

    std::string describe(AgentId agent, Seed /*seed*/) const override {
        const Choice::Name name = choice_of(agent).name_for(role_of(agent));
        return std::string(Choice::names[static_cast<std::size_t>(name)]);
    }

    // Revision 1 weighed every chick, so it plays the same where there are few.
    std::int32_t revision() const override {
        std::size_t chicks = 0;
        for (AgentId id = 0; id < scenario().agent_count(); ++id)
            chicks += role_of(id) == Role::chick ? 1 : 0;
        return chicks <= most_prey ? 1 : 2;
    }

    std::unique_ptr<Bots> make_bots() const override {
        return std::make_unique<PursuitBots>(*this);
    }

private:
    Role role_of(AgentId agent) const {
        return bird_settings_of(settings_of(scenario()), scenario(), agent).role;
    }
};

}  // namespace

std::unique_ptr<BotConfig> make_bot_config() {
    return std::make_unique<WithPolicies<PursuitBotConfig, make_encoder>>();
}

}  // namespace ringfall::pursuit
