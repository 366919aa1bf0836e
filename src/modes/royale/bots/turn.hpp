#pragma once

#include "engine/control/reason.hpp"
#include "modes/royale/bots/mind.hpp"
#include "modes/royale/state/commands.hpp"

namespace ringfall::royale {

// One thought of one bot: what it knows, and where its commands go.
struct Turn {
    const BotContext& context;
    const Observation& view;
    Mind& mind;
    Router* router;  // null for bots that find no paths
    Plan& plan;      // scratch
    std::vector<Command>& commands;
    Attention attention{INT32_MAX};
    Reason reason = idle_reason;

    const Agent& self() const { return view.self; }
    const Kit& kit() const { return *view.kit; }
    const Gear& gear() const { return context.rules.gear; }
    const Temperament& temperament() const { return *mind.temperament; }
    const Physique& physique() const { return context.physique(self().id); }
    Vec2 position() const { return view.position(); }
    Ratio health_share() const { return scale(self().health, one, physique().health); }

    Tick now() const { return view.tick; }
    Tick after(Seconds time) const { return now() + std::max(1, context.ticks(time)); }
    bool lately(Tick moment, Seconds time) const {
        return moment != none && now() - moment <= context.ticks(time);
    }

    void wake_at(Tick tick) {
        attention.wake = std::min(attention.wake, std::max(tick, now() + 1));
    }
    void wake_in(Seconds time) { wake_at(after(time)); }

    template <class Order>
    void order(Order command) {
        command.agent = self().id;
        commands.push_back(Commands::pack(command));
    }
};

}  // namespace ringfall::royale
