#include "net/client/prediction.hpp"

#include "engine/motion/slide.hpp"
#include "modes/royale/mode.hpp"
#include "modes/royale/rules/motion/walking.hpp"

namespace ringfall::net {
namespace {

using royale::Commands;
using royale::Gait;
using royale::Status;

bool walks(const Self& self) {
    return self.moving != 0 && (self.status == Status::standing || self.status == Status::knocked);
}

void follow_order(Self& self, const Command& command) {
    if (self.status == Status::riding || self.status == Status::lifted) return;
    const auto go = [&](Vec2 target, Gait gait) {
        self.moving = 1;
        self.target = target;
        self.gait = gait;
    };
    if (const auto move = Commands::as<royale::Move>(command)) {
        go(move->target, move->gait);
    } else if (const auto head = Commands::as<royale::Head>(command)) {
        go(self.position + polar(head->direction, royale::far_ahead), head->gait);
    } else if (const auto halt = Commands::as<royale::Halt>(command)) {
        self.moving = 0;
        self.gait = halt->gait;
    } else if (const auto fire = Commands::as<royale::Fire>(command)) {
        if (fire->shots > 0 && self.gait == Gait::sprint) self.gait = Gait::run;
    }
}

void walk(Self& self, const Scenario& scenario) {
    const royale::Settings& rules = royale::settings_of(scenario);
    const royale::Physique& physique = rules.groups[scenario.roster[self.id].group];
    const Speed speed = walking_speed(rules, physique, self.status, self.gait);
    const royale::Footstep next =
        royale::footstep(*scenario.map, self.position, self.target, speed, scenario.tick_rate);
    const Vec2 reached = slide(*scenario.map, self.position, next.step, physique.radius);
    if (next.ends_order(reached - self.position)) self.moving = 0;
    self.position = reached;
}

}  // namespace

void Prediction::reset() {
    known_.reset();
    lead_.reset();
    guesses_.fill({});
}

void Prediction::correct(const Update& update, const std::optional<Self>& self,
                         NetMetrics& metrics) {
    // A frame that is named twice was not played in this tick.
    if (std::exchange(played_frame_, update.frame) != update.frame || !lead_) {
        const Moment lead = Moment{update.tick - 1 - update.frame} * royale::delay_steps;
        lead_ = lead_ ? *lead_ + divide_rounded(lead - *lead_, 16) : lead;
    }
    known_ = self;
    known_tick_ = update.tick;
    const Guess& guess = guesses_[update.tick % guesses_.size()];
    if (self && walks(*self) && guess.tick == update.tick)
        metrics.correction.add(distance(guess.position, self->position) / (one / 1000));
}

Tick Prediction::tick_of(std::int32_t frame) const {
    return frame + narrow(divide_rounded(lead_.value_or(0), royale::delay_steps));
}

std::optional<Self> Prediction::guess(std::int32_t frame, std::span<const Input> unplayed) {
    if (!known_) return std::nullopt;
    Self self = *known_;
    const Tick farthest = known_tick_ + narrow(longest_silence * scenario_.tick_rate / second);
    const Tick target = std::min(tick_of(frame), farthest);
    auto input = unplayed.begin();
    for (Tick tick = known_tick_; tick < target; ++tick) {
        for (; input != unplayed.end() && tick_of(input->frame) <= tick; ++input)
            follow_order(self, input->command);
        if (walks(self)) walk(self, scenario_);
    }
    for (; input != unplayed.end(); ++input) follow_order(self, input->command);
    if (target > known_tick_ && self.altitude == 0 && self.status != Status::riding)
        guesses_[target % guesses_.size()] = {target, self.position};
    return self;
}

}  // namespace ringfall::net
