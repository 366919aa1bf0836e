#include "modes/tanks/bots/config.hpp"

#include "engine/bots/learning/policy_config.hpp"
#include "engine/bots/small_mode_bots.hpp"
#include "modes/tanks/bots/attack.hpp"
#include "modes/tanks/bots/encoder.hpp"
#include "modes/tanks/bots/vicinity.hpp"

namespace ringfall::tanks {
namespace {

constexpr std::size_t most_dodged = 64;  // bullets, in a crowd

struct Choice {
    enum class Name { dodger, idle, random, waypoints };
    static constexpr std::array<std::string_view, 4> names{"dodger", "idle", "random", "waypoints"};

    Name name = Name::dodger;
    std::vector<Vec2> points;
    Caution caution;
    Fixed fire_rate = 2 * one;

    Keys parameters() {
        if (name == Name::random) {
            return {key("fire_rate", "How often a second it tries to fire", fire_rate,
                        Range{0, 240 * one})};
        }
        if (name != Name::dodger) return {};
        const Range depths = whole_numbers(1, max_search_depth);
        return {
            key("min_depth", "The fewest ticks that it searches", caution.min_depth, depths),
            key("max_depth", "The most ticks that it searches", caution.max_depth, depths),
            key("foresight", "For how many further ticks bullets count as virtual ones",
                caution.foresight, whole_numbers(0, 200)),
            key("budget", "The work of one decision, above which it searches less deep",
                caution.budget, whole_numbers(0, 100'000'000)),
        };
    }

    void check(const std::string& path) const {
        if (caution.min_depth <= caution.max_depth) return;
        reject(path + ".min_depth", std::to_string(caution.min_depth),
               fmt::format("up to max_depth, which is {}", caution.max_depth));
    }
};

class TankBots final : public SmallModeBots<Choice, Mind> {
public:
    using SmallModeBots::SmallModeBots;

    std::unique_ptr<Bots> copy() const override { return std::make_unique<TankBots>(*this); }

    void decide(const Match& match, std::vector<Command>& commands) override {
        const Observation view = observe(match);
        vicinity_.forget();
        for (const Tank& tank : view.tanks) {
            if (!plays(tank.id)) continue;
            const Action action = think(view, tank);
            explain(tank.id, action.reason);
            if (action.move != tank.move)
                commands.push_back(Commands::pack(Drive{tank.id, action.move}));
            if (action.fire) commands.push_back(Commands::pack(Fire{tank.id}));
        }
    }

private:
    Action think(const Observation& view, const Tank& tank) {
        const Scenario& scenario = bot_config().scenario();
        const Choice& choice = bot_config().choice_of(tank.id);
        const Mover mover = mover_of(scenario, tank);
        Mind& mind = mind_of(tank.id);
        switch (choice.name) {
            case Choice::Name::dodger: {
                const Caution& caution = choice.caution;
                const Observation near =
                    vicinity_.of(scenario, view, tank,
                                 {most_dodged, caution.max_depth + caution.foresight,
                                  caution.max_depth * mover.stride + mover.radius});
                const Verdict verdict = dodging_.decide(scenario, near, tank, caution, mind.depth);
                return attack(scenario, near, tank, verdict.best, mind, wayfinder_);
            }
            case Choice::Name::random: {
                const Vec2 goal = random_goal(mind, scenario, view.tick);
                const bool fire = mind.random.chance(choice.fire_rate / scenario.tick_rate);
                return {toward(mover, goal, tank.move), fire && tank.reload == 0, random_reason};
            }
            case Choice::Name::waypoints: {
                // The lattice has a place this near to any point.
                const Length reach = mover.stride * 3 / 4;
                const auto goal = next_waypoint(mind, choice.points, tank.position, reach);
                return {toward(mover, goal.value_or(tank.position), tank.move), false,
                        waypoints_reason};
            }
            default: return {};
        }
    }

    Vicinity vicinity_;
    Dodging dodging_;
    Wayfinder wayfinder_;
};

class TankBotConfig : public SmallModeBotConfig<Choice> {
public:
    // Revision 1 minded the whole field, so it plays the same where there is no crowd.
    std::int32_t revision() const override {
        return Vicinity::is_crowd(scenario().roster.size()) ? 2 : 1;
    }

    std::unique_ptr<Bots> make_bots() const override { return std::make_unique<TankBots>(*this); }
};

}  // namespace

std::unique_ptr<BotConfig> make_bot_config() {
    return std::make_unique<WithPolicies<TankBotConfig, make_encoder>>();
}

}  // namespace ringfall::tanks
