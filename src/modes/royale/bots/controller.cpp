#include "modes/royale/bots/controller.hpp"

#include "core/prefetch.hpp"
#include "modes/royale/bots/routers.hpp"
#include "modes/royale/bots/simple_bots.hpp"
#include "modes/royale/bots/survivor.hpp"
#include "modes/royale/perception/perception.hpp"

namespace ringfall::royale {
namespace {

class RoyaleBots final : public Bots {
public:
    explicit RoyaleBots(const RoyaleBotConfig& bot_config)
        : bot_config_(&bot_config), minds_(bot_config.context().scenario.roster.size()) {}

    void begin(const Match& match, Seed seed, Seats seats) override {
        seed_ = seed;
        perception_.emplace(match, seed);
        for (AgentId id = 0; id < std::ssize(minds_); ++id)
            begin_mind(minds_[id], *bot_config_, id, seed);
        equip(seats);
    }

    void decide(const Match& match, std::vector<Command>& commands) override {
        const std::span<const AgentId> awake = perception_->wake(match);
        for (const AgentId id : awake) prefetch(minds_[id]);
        for (const AgentId id : awake) {
            perception_->observe(match, id, view_);
            Turn turn{bot_config_->context(),        view_, minds_[id],
                      routers_.of(*bot_config_, id), plan_, commands};
            take_turn(turn, bot_config_->choice_of(id));
            perception_->attend(id, turn.attention);
            explain(id, turn.reason);
        }
    }

    void adopt(const Match& played, const BotConfig& bot_config, std::optional<Seed> seed,
               Seats seats) override {
        const auto& next = static_cast<const RoyaleBotConfig&>(bot_config);
        routers_ = {};
        const RoyaleBotConfig& before = *std::exchange(bot_config_, &next);
        for (AgentId id = 0; id < std::ssize(minds_); ++id) {
            next.shape(minds_[id], id, seed_);
            if (seed) minds_[id].random = Random::stream(*seed, "bot", id);
            if (next.choice_of(id).name != before.choice_of(id).name) perception_->attend(id, {});
        }
        perception_->leave(played);
        equip(seats);
    }

    std::unique_ptr<Bots> copy() const override { return std::make_unique<RoyaleBots>(*this); }

private:
    // Sight is paid for only where a bot has a use for it.
    void equip(Seats seats) {
        const Settings& rules = bot_config_->context().rules;
        const bool peaceful =
            rules.gear.weapons.empty() && rules.gear.throwables.empty() && !rules.melee;
        std::vector<AgentId> watchful;
        for (const AgentId id : seats) {
            const BotChoice& choice = bot_config_->choice_of(id);
            if (!peaceful && choice.name == BotChoice::Name::survivor) watchful.push_back(id);
        }
        perception_->set_seats(bot_config_->context().scenario, seats, watchful);
    }

    const RoyaleBotConfig* bot_config_;
    Seed seed_ = 0;
    std::vector<Mind> minds_;
    std::optional<RoyalePerception> perception_;
    Routers routers_;
    Observation view_;
    Plan plan_;
};

}  // namespace

void begin_mind(Mind& mind, const RoyaleBotConfig& bot_config, AgentId agent, Seed seed) {
    const BotContext& context = bot_config.context();
    Route route = std::move(mind.walk.route);  // for its storage
    route.stage = Route::Stage::idle;
    mind = {.random = Random::stream(seed, "bot", agent),
            .walk = {std::move(route)},
            .threats = ThreatField(context.ticks(context.planner.threat_memory),
                                   context.planner.threat_radius)};
    mind.own_seed = mind.random.next();
    bot_config.shape(mind, agent, seed);
    mind.spots_to_search = context.loot.spots().empty() ? 0 : mind.temperament->loot_spots;
}

void take_turn(Turn& turn, const BotChoice& choice) {
    if (choice.name == BotChoice::Name::survivor) survive(turn);
    if (choice.name == BotChoice::Name::random) wander(turn);
    if (choice.name == BotChoice::Name::waypoints) visit_points(turn, choice.points, choice.route);
}

std::unique_ptr<Bots> make_royale_bots(const RoyaleBotConfig& bot_config) {
    return std::make_unique<RoyaleBots>(bot_config);
}

}  // namespace ringfall::royale
