#include "net/server/checks/input_validator.hpp"

#include "modes/royale/rules/combat/poses.hpp"

namespace ringfall::net {
namespace {

// A client's clock may gain this much, since its first report may have been a slow one.
constexpr Micros clock_allowance = second;

constexpr int most_inputs_a_frame = 8;

// Every order that is let through goes into the replay.
constexpr int orders_a_tick = 2;
constexpr int most_orders_at_once = 64;

// It takes this many offences to be flagged, so that a hiccup of the link is none.
constexpr int offences_to_flag = 3;

// With no value beyond those of its kind.
std::optional<Command> well_formed(const Command& command, AgentId agent) {
    std::optional<Command> result;
    royale::Commands::visit(command, [&](auto typed) {
        typed.agent = agent;
        result = royale::Commands::pack(typed);
    });
    return result;
}

}  // namespace

std::optional<Command> InputValidator::admit(const Order& order, Tick tick) {
    const std::int64_t earned = std::int64_t{tick} * orders_a_tick;
    orders_ = std::max(orders_, earned);
    if (agent_ == none || is_input(order.command) || orders_ >= earned + most_orders_at_once)
        return std::nullopt;
    ++orders_;
    return well_formed({order.command, {agent_, order.values[0], order.values[1]}}, agent_);
}

void InputValidator::restart() {
    frame_ = 0;
    lead_.reset();
    pull_ = {};
}

// A client whose frames outrun the server's clock is trying to act more often than others can.
bool InputValidator::keeps_time(std::int32_t frame, Micros now, std::int32_t tick_rate) {
    const Micros lead = time_of(frame, tick_rate) - now;
    if (!lead_) lead_ = lead;
    if (lead <= *lead_ + clock_allowance) return true;
    lead_ = lead;
    ++clock_jumps_;
    return false;
}

bool InputValidator::gun_has_cycled(const Input& input, const royale::World& world) const {
    const royale::KindId weapon = world.agents[agent_].weapon;
    if (weapon == none || weapon != pull_.weapon) return true;
    return has_cycled(*world.settings.gear[weapon].weapon, input.frame - pull_.frame,
                      world.tick_rate());
}

// A snapshot cannot show the future. Nor is it older than the newest update that the same report
// acknowledges, less the time of interpolation.
std::int32_t InputValidator::view_delay_of(const Input& input, const Report& report,
                                           const royale::World& world, const RoundTrip& trip,
                                           NetMetrics& metrics) {
    const std::int32_t rate = world.tick_rate();
    const Moment present = Moment{world.tick()} * royale::delay_steps;
    const Tick had = trip.tick_of(report.receipt.newest) - (report.frame - input.frame);
    const Micros slack = 50 * millisecond + 4 * trip.deviation();
    const Moment oldest = std::min(
        present, Moment{had} * royale::delay_steps - moment_of(interpolation_ + slack, rate));
    const Moment newest = present + royale::delay_steps + moment_of(slack, rate);
    if (input.view < oldest || input.view > newest) {
        ++false_views_;
        ++metrics.inputs_rejected;
    }
    const Moment delay = present - std::clamp(input.view, oldest, present);
    const std::int32_t allowed = narrow(std::min<Moment>(delay, longest_view_delay(world)));
    if (allowed < delay) ++metrics.rewinds_clamped;
    metrics.rewind.add(time_of(allowed, rate) / royale::delay_steps / 100);
    return allowed;
}

void InputValidator::admit(const Report& report, const royale::World& world, const RoundTrip& trip,
                           Micros now, CommandQueue& commands, NetMetrics& metrics) {
    if (report.frame <= frame_) return;
    const std::int32_t played = std::exchange(frame_, report.frame);
    if (agent_ == none || world.progress->outcome != Outcome::playing) return;
    const bool in_time = keeps_time(report.frame, now, world.tick_rate());
    if (world.agents[agent_].status == royale::Status::dead) return;
    std::int64_t allowance = std::int64_t{most_inputs_a_frame} * (report.frame - played);
    for (const Input& input : report.inputs) {
        if (input.frame <= played) continue;
        ++metrics.inputs;
        Command command = *well_formed(input.command, agent_);
        auto fire = royale::Commands::as<royale::Fire>(command);
        const bool pulls = fire && fire->shots > 0;
        const bool early = pulls && !gun_has_cycled(input, world);
        early_pulls_ += early ? 1 : 0;
        if (!in_time || early || --allowance < 0) {
            ++metrics.inputs_rejected;
            continue;
        }
        if (pulls) {
            ++pulls_;
            fire->view_delay = view_delay_of(input, report, world, trip, metrics);
            pull_ = {input.frame, world.tick(), fire->view_delay, world.agents[agent_].weapon};
            command = royale::Commands::pack(*fire);
        }
        commands.push(command);
    }
}

void InputValidator::accuse(Suspicions& suspicions) const {
    const auto habitual = [&](int offences) {
        return offences >= offences_to_flag && 4 * offences >= pulls_;
    };
    suspicions[static_cast<int>(Suspicion::fast_clock)] = clock_jumps_ >= offences_to_flag;
    suspicions[static_cast<int>(Suspicion::fast_trigger)] = habitual(early_pulls_);
    suspicions[static_cast<int>(Suspicion::false_timestamps)] = habitual(false_views_);
}

}  // namespace ringfall::net
