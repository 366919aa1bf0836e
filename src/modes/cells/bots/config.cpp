#include "modes/cells/bots/config.hpp"

#include "core/lanes.hpp"
#include "engine/bots/learning/policy_config.hpp"
#include "engine/bots/small_mode_bots.hpp"
#include "modes/cells/bots/attention.hpp"
#include "modes/cells/bots/encoder.hpp"
#include "modes/cells/bots/greedy.hpp"
#include "modes/cells/bots/hunter.hpp"
#include "modes/cells/bots/pounce.hpp"
#include "modes/cells/dispatch.hpp"
#include "modes/cells/perception/senses.hpp"
#include "modes/cells/state/commands.hpp"

namespace ringfall::cells {
namespace {

struct Mind : SmallModeMind {
    int course = 0;    // a direction
    Tick arrival = 0;  // at the place that `greedy` chose
};

class CellBots final : public SmallModeBots<Choice, Mind> {
public:
    using SmallModeBots::SmallModeBots;

    std::unique_ptr<Bots> copy() const override { return std::make_unique<CellBots>(*this); }

    void begin(const Match& match, Seed seed, Seats seats) override {
        SmallModeBots::begin(match, seed, seats);
        wakes_.assign(padded(bot_config().scenario().roster.size()), none);
    }

    void decide(const Match& match, std::vector<Command>& commands) override {
        const Tick now = match.tick();
        const auto is_due = [&](int first) { return lanes_of(wakes_, first) <= now; };
        for_each_where(bot_config().scenario().agent_count(), is_due, [&](AgentId agent) {
            if (!plays(agent)) return;
            if (look_at_self(match, agent, seen_)) return think(match, mind_of(agent), commands);
            wakes_[agent] = INT32_MAX;  // the dead do not return
        });
    }

private:
    void think(const Match& match, Mind& mind, std::vector<Command>& commands) {
        const Scenario& scenario = bot_config().scenario();
        const AgentId agent = seen_.self.id;
        const Choice& choice = bot_config().choice_of(agent);
        const Tick pause = std::max(1, scenario.ticks(choice.reaction));
        Tick& wake = wakes_[agent];
        const bool first = wake == none;
        if (first) mind.course = mind.random.below(directions);
        // The first pause is of any length, so that the bots do not all think in one tick.
        wake = seen_.tick + (first ? mind.random.between(1, pause) : pause);

        switch (choice.name) {
            case Choice::Name::idle:
                explain(agent, idle_reason);
                return go_to(std::nullopt, commands);
            case Choice::Name::random:
                explain(agent, random_reason);
                return go_to(random_goal(mind, scenario, seen_.tick), commands);
            case Choice::Name::waypoints:
                explain(agent, waypoints_reason);
                wake = seen_.tick + 1;
                return go_to(next_point(mind, choice.points), commands);
            case Choice::Name::greedy: return be_greedy(match, mind, choice.greed, commands);
            case Choice::Name::hunter: return be_hunter(match, mind, choice.skills, commands);
        }
    }

    // It goes all the way to the place that it chose, unless it sees a predator. Choosing anew at
    // every look, it would hover five radii from its food.
    void be_greedy(const Match& match, Mind& mind, const Greed& greed,
                   std::vector<Command>& commands) {
        const Scenario& scenario = bot_config().scenario();
        const RadiusRange peers = peers_of(seen_.largest.radius);
        look_at_enemies(match, seen_, {.most = heeded_enemies, .ignored = peers});
        if (seen_.tick < mind.arrival && !sees_predator(seen_, scenario)) return;
        look_at_pellets(match, seen_, {heeded_pellets});
        if (explains()) {
            const bool flees = sees_predator(seen_, scenario);
            explain(seen_.self.id, {flees ? "It sees a larger cell, and weighs that against food"
                                          : "To find food"});
        }
        const auto scores = [&] { return greedy_scores(seen_, greed, scenario); };
        steer(mind, with_best_instructions(scores), commands);
        mind.arrival = seen_.tick + ticks_to_probe(seen_, greed, scenario);
    }

    void be_hunter(const Match& match, Mind& mind, const Skills& skills,
                   std::vector<Command>& commands) {
        const Hunt hunt{seen_, skills, bot_config().scenario()};
        look_as_hunter(match, hunt);
        if (const std::optional<Angle> way = pounce(hunt)) {
            commands.push_back(Commands::pack(Split{seen_.self.id, *way}));
            explain(seen_.self.id, {"To catch a smaller cell by splitting"});
        } else if (explains()) {
            explain(seen_.self.id, hunter_reason(hunt, mind.course));
        }
        const auto scores = [&] { return hunter_scores(hunt, mind.course); };
        steer(mind, with_best_instructions(scores), commands);
    }

    // Leaves out what could not change its decision.
    void look_as_hunter(const Match& match, const Hunt& hunt) {
        const Length radius = hunt.me.radius;
        const bool eats_viruses = hunt.settings.can_eat(radius, hunt.settings.viruses.radius);
        const bool stays_whole = seen_.own.size() == 1 && hunt.halved(radius) == 0 && !eats_viruses;
        Attention enemies{heeded_enemies};
        if (stays_whole) enemies.ignored = peers_of(radius);
        look_at_enemies(match, seen_, enemies);
        look_at_pellets(match, seen_, {heeded_pellets, hunt.grazing_reach()});
        seen_.viruses.clear();
        if (hunt.skills.minds_viruses && eats_viruses)
            look_at_viruses(match, seen_, {heeded_viruses});
        seen_.mates.clear();
        if (hunt.skills.flanks && !seen_.enemies.empty())
            look_at_mates(match, seen_, {heeded_mates});
    }

    // The radii of cells that are neither its prey nor its predators.
    RadiusRange peers_of(Length radius) const {
        const Settings& settings = settings_of(bot_config().scenario());
        return {settings.smallest_safe_from(radius), settings.largest_harmless_to(radius)};
    }

    // A point off the map is reached at the edge.
    std::optional<Vec2> next_point(Mind& mind, std::span<const Vec2> points) const {
        const Length reach = seen_.own.size() > 1 ? seen_.largest.radius : 0;
        for (; mind.next_point < points.size(); ++mind.next_point) {
            const Vec2 point = bot_config().scenario().map->clamp(points[mind.next_point]);
            if (!within(seen_.largest.position, point, reach)) return point;
        }
        return std::nullopt;
    }

    void go_to(std::optional<Vec2> goal, std::vector<Command>& commands) const {
        const Player& self = seen_.self;
        if (goal && (self.order != Order::move || self.target != *goal))
            commands.push_back(Commands::pack(Move{self.id, *goal}));
        if (!goal && self.order != Order::halt) commands.push_back(Commands::pack(Halt{self.id}));
    }

    void steer(Mind& mind, const Scores& scores, std::vector<Command>& commands) const {
        mind.course = best_direction(scores, mind.course);
        const Player& self = seen_.self;
        if (self.order != Order::steer || self.heading != heading_of(mind.course))
            commands.push_back(Commands::pack(Steer{self.id, heading_of(mind.course)}));
    }

    std::vector<Tick> wakes_;  // by agent; none before its first look
    Observation seen_;
};

class CellBotConfig : public SmallModeBotConfig<Choice> {
public:
    std::int32_t revision() const override { return 2; }
    std::unique_ptr<Bots> make_bots() const override { return std::make_unique<CellBots>(*this); }
};

}  // namespace

std::unique_ptr<BotConfig> make_bot_config() {
    return std::make_unique<WithPolicies<CellBotConfig, make_encoder>>();
}

}  // namespace ringfall::cells
