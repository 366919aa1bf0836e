#include "engine/control/runner.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "engine/state/snapshot.hpp"

namespace ringfall {
namespace {

#ifdef RINGFALL_CHECK_INVARIANTS
constexpr bool check_invariants = true;
#else
constexpr bool check_invariants = false;
#endif

}  // namespace

MatchRunner::MatchRunner(const Scenario& scenario, Seed seed)
    : seed_(seed), match_(start_match(scenario, seed)), controller_of_(scenario.roster.size()) {
    commands_.reserve(scenario.roster.size() * 4);
}

void MatchRunner::seat(Controller& controller, Seats seats) {
    reseat(controller, seats);
    controller.begin(*match_, seed_, seats);
}

void MatchRunner::reseat(Controller& controller, Seats seats) {
    if (std::ranges::count(controllers_, &controller) == 0) controllers_.push_back(&controller);
    std::ranges::replace(controller_of_, &controller, nullptr);
    for (const AgentId agent : seats) controller_of_[agent] = &controller;
}

void MatchRunner::unseat(Controller& controller) {
    std::ranges::replace(controller_of_, &controller, nullptr);
    std::erase(controllers_, &controller);
}

std::span<const Command> MatchRunner::decide() {
    commands_.clear();
    for (Controller* controller : controllers_) {
        const auto is_for_another_seat = [&](const Command& command) {
            const AgentId agent = agent_of(command);
            return agent < 0 || agent >= std::ssize(controller_of_) ||
                   controller_of_[agent] != controller;
        };
        const std::ptrdiff_t first = std::ssize(commands_);
        controller->decide(*match_, commands_);
        commands_.erase(
            std::remove_if(commands_.begin() + first, commands_.end(), is_for_another_seat),
            commands_.end());
    }
    return commands_;
}

void MatchRunner::step(std::span<const Command> commands) {
    agent_ticks_ += match_->living();
    match_->step(commands);
    if (const auto broken = check_invariants ? match_->broken_invariant() : std::nullopt) {
        throw std::logic_error(fmt::format("tick {}: {}", match_->tick(), *broken));
    }
}

void MatchRunner::finish() {
    for (Controller* controller : controllers_) controller->end(*match_);
}

MatchResult MatchRunner::play(const Watcher& watch) {
    if (watch && match_->tick() == 0) watch(*match_, {});
    while (!match_->over()) {
        const std::span<const Command> commands = decide();
        step(commands);
        if (watch) watch(*match_, commands);
    }
    finish();
    return result();
}

std::unique_ptr<Match> MatchRunner::change_scenario(const Scenario& scenario,
                                                    std::optional<Seed> seed) {
    std::unique_ptr<Match> next = start_match(scenario, seed_);
    try {
        restore(*next, snapshot_of(*match_));
    } catch (const Error& error) {
        fail("the state at tick {} does not fit the changed scenario: {}", match_->tick(),
             error.what());
    }
    if (seed) next->reseed(*seed);
    seed_ = seed.value_or(seed_);
    return std::exchange(match_, std::move(next));
}

std::vector<AgentId> all_seats(const Scenario& scenario) {
    std::vector<AgentId> seats(scenario.roster.size());
    std::iota(seats.begin(), seats.end(), 0);
    return seats;
}

MatchResult play(const Scenario& scenario, Controller& controller, Seed seed,
                 const Watcher& watch) {
    MatchRunner runner(scenario, seed);
    runner.seat(controller, all_seats(scenario));
    return runner.play(watch);
}

}  // namespace ringfall
