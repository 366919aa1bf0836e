#include "modes/royale/bots/crowd.hpp"

#include "core/prefetch.hpp"
#include "map/arena.hpp"
#include "modes/royale/bots/simple_bots.hpp"
#include "modes/royale/bots/survivor.hpp"
#include "modes/royale/perception/senses.hpp"

namespace ringfall::royale {
namespace {

class Crowd final : public Bots {
public:
    explicit Crowd(const RoyaleLineup& lineup)
        : lineup_(&lineup), minds_(lineup.lore().scenario.roster.size()) {}

    void begin(const Match& match, Seed seed) override {
        seed_ = seed;
        senses_.emplace(match, seed);
        for (AgentId id = 0; id < std::ssize(minds_); ++id)
            begin_mind(minds_[id], *lineup_, id, seed);
        equip();
    }

    void decide(const Match& match, std::vector<Command>& commands) override {
        const std::span<const AgentId> awake = senses_->wake(match);
        for (const AgentId id : awake) prefetch(minds_[id]);
        for (const AgentId id : awake) {
            senses_->observe(match, id, view_);
            Turn turn{lineup_->lore(), view_,   minds_[id], router_ ? &*router_ : nullptr,
                      plan_,           commands};
            take_turn(turn, lineup_->choice_of(id));
            senses_->attend(id, turn.attention);
        }
    }

    void adopt(const Match& played, const Lineup& lineup, std::optional<Seed> seed) override {
        const auto& next = static_cast<const RoyaleLineup&>(lineup);
        if (&next.arena() != &lineup_->arena()) router_.reset();
        const RoyaleLineup& before = *std::exchange(lineup_, &next);
        for (AgentId id = 0; id < std::ssize(minds_); ++id) {
            next.shape(minds_[id], id, seed_);
            if (seed) minds_[id].random = Random::stream(*seed, "bot", id);
            if (next.choice_of(id).name != before.choice_of(id).name) senses_->attend(id, {});
        }
        senses_->leave(played);
        equip();
    }

private:
    // Paths and sight are paid for only where a bot has a use for them.
    void equip() {
        const Settings& rules = lineup_->lore().rules;
        const bool peaceful =
            rules.gear.weapons.empty() && rules.gear.throwables.empty() && !rules.melee;
        for (AgentId id = 0; id < std::ssize(minds_); ++id) {
            const BotChoice& choice = lineup_->choice_of(id);
            if (choice.finds_paths() && !router_) router_.emplace(lineup_->arena().atlas());
            senses_->set_blind(id, peaceful || choice.name != BotChoice::Name::survivor);
        }
    }

    const RoyaleLineup* lineup_;
    Seed seed_ = 0;
    std::vector<Mind> minds_;
    std::optional<Senses> senses_;
    std::optional<Router> router_;
    Observation view_;
    Plan plan_;
};

}  // namespace

void begin_mind(Mind& mind, const RoyaleLineup& lineup, AgentId agent, Seed seed) {
    const Lore& lore = lineup.lore();
    Route route = std::move(mind.walk.route);  // for its storage
    route.stage = Route::Stage::idle;
    mind = {
        .random = Random::stream(seed, "bot", agent),
        .walk = {std::move(route)},
        .threats = ThreatField(lore.ticks(lore.planner.threat_memory), lore.planner.threat_radius)};
    mind.quirk = mind.random.next();
    lineup.shape(mind, agent, seed);
    mind.spots_to_search = lore.loot.spots().empty() ? 0 : mind.temperament->loot_spots;
}

void take_turn(Turn& turn, const BotChoice& choice) {
    if (choice.name == BotChoice::Name::survivor) survive(turn);
    if (choice.name == BotChoice::Name::random) wander(turn);
    if (choice.name == BotChoice::Name::waypoints) visit_points(turn, choice.points, choice.route);
}

std::unique_ptr<Bots> make_crowd(const RoyaleLineup& lineup) {
    return std::make_unique<Crowd>(lineup);
}

}  // namespace ringfall::royale
