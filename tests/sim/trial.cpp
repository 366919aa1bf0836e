#include "sim/trial.hpp"

#include "scenario/json_text.hpp"

namespace testing {

using namespace ringfall;

GamePtr game_from(std::string_view json) {
    Json scenario = parse_json_text(json);
    if (!scenario.contains("map")) scenario["map"] = {{"size", {200, 200}}};
    return build_game(make_document("test", scenario));
}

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
        bots_ = game_->lineup->make_bots();
        bots_->begin(*match_, seed_);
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
