#include "support/royale_trial.hpp"

#include "engine/control/runner.hpp"

namespace testing {

using namespace ringfall;

Trial::Trial(GamePtr game, Seed seed)
    : game_(std::move(game)), seed_(seed), match_(start_match(game_->scenario, seed)) {
    keep_events();
}

void Trial::shoot(AgentId shooter, AgentId target, double height, int shots) {
    const Vec3 way =
        world().cylinder(target).base + Vec3{0, 0, fixed(height)} - world().eye(shooter);
    order(royale::Fire{shooter, bearing(way.xy()), pitch_of(way), shots});
}

void Trial::step() {
    if (match_->over()) return;
    match_->step(pending_);
    pending_.clear();
    keep_events();
    if (const auto broken = match_->broken_invariant())
        FAIL("tick " << match_->tick() << ": " << *broken);
}

void Trial::wait(double seconds) {
    for (Tick ticks = game_->scenario.ticks(fixed(seconds)); ticks > 0; --ticks) step();
}

void Trial::let_bots_play(double seconds) {
    if (!bots_) {
        bots_ = game_->bot_config->make_bots();
        bots_->begin(*match_, seed_, all_seats(match_->scenario()));
    }
    for (Tick ticks = game_->scenario.ticks(fixed(seconds)); ticks > 0 && !match_->over();
         --ticks) {
        bots_->decide(*match_, pending_);
        step();
    }
}

void Trial::keep_events() {
    for (const Event& event : match_->events()) events_.emplace_back(match_->tick(), event);
}

}  // namespace testing
