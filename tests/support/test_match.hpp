#pragma once

#include "engine/control/runner.hpp"
#include "engine/state/snapshot.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace testing {

// A match of any mode that a test drives by hand, or leaves to its bots. It keeps every event, and
// checks the invariants after every tick.
template <class Commands, class Events>
class TestMatch {
public:
    explicit TestMatch(std::string_view json, ringfall::Seed seed = 1)
        : TestMatch(game_from(json), seed) {}
    TestMatch(ringfall::GamePtr game, ringfall::Seed seed)
        : game_(std::move(game)), seed_(seed), match_(start_match(game_->scenario, seed)) {
        keep_events();
    }

    // For the next step.
    template <class Order>
    void order(const Order& command) {
        pending_.push_back(Commands::pack(command));
    }

    void step(int ticks = 1) {
        for (; ticks > 0 && !match_->over(); --ticks) {
            match_->step(pending_);
            pending_.clear();
            keep_events();
            if (const auto broken = match_->broken_invariant())
                FAIL("tick " << match_->tick() << ": " << *broken);
        }
    }

    void let_bots_play(int ticks = INT32_MAX) {
        if (!bots_) {
            bots_ = game_->bot_config->make_bots();
            bots_->begin(*match_, seed_, all_seats(match_->scenario()));
        }
        for (; ticks > 0 && !match_->over(); --ticks) {
            bots_->decide(*match_, pending_);
            step();
        }
    }

    // Commands of any kind with any values, most of them for agents that exist.
    void step_wildly(ringfall::Random& random) {
        pending_.resize(3);
        for (ringfall::Command& command : pending_) {
            command.kind = random.between(-1, 2);
            for (std::int32_t& value : command.values) {
                const std::int32_t bound = std::array{5, 20'000, INT32_MAX}[random.below(3)];
                value = random.between(bound == INT32_MAX ? INT32_MIN : -1, bound);
            }
            command.values[0] = random.between(-1, game_->scenario.agent_count());
        }
        step();
    }

    // Restores the present state with one field of a table's first row changed.
    void tamper(std::string_view table, std::string_view field, std::int32_t value) {
        const auto& layouts = game_->scenario.schema.tables;
        const std::size_t index = ringfall::index_named(layouts, table).value();
        ringfall::Snapshot state = snapshot_of(*match_);
        state[index].at(ringfall::index_named(layouts[index].fields, field).value()) = value;
        restore(*match_, state);
    }

    ringfall::Match& match() const { return *match_; }
    ringfall::AgentSummary operator[](ringfall::AgentId id) const { return match_->summary(id); }
    double seconds() const { return seconds(match_->tick()); }
    double seconds(ringfall::Tick tick) const {
        return static_cast<double>(tick) / game_->scenario.tick_rate;
    }

    template <class Type>
    std::vector<Type> all() const {
        std::vector<Type> found;
        for (const auto& [tick, event] : events_) {
            if (const auto typed = Events::template as<Type>(event)) found.push_back(*typed);
        }
        return found;
    }

    // In seconds.
    template <class Type>
    std::vector<double> times_of() const {
        std::vector<double> found;
        for (const auto& [tick, event] : events_) {
            if (event.kind == Events::template kind<Type>) found.push_back(seconds(tick));
        }
        return found;
    }

private:
    void keep_events() {
        for (const ringfall::Event& event : match_->events())
            events_.emplace_back(match_->tick(), event);
    }

    ringfall::GamePtr game_;
    ringfall::Seed seed_;
    std::unique_ptr<ringfall::Match> match_;
    std::unique_ptr<ringfall::Bots> bots_;
    std::vector<ringfall::Command> pending_;
    std::vector<std::pair<ringfall::Tick, ringfall::Event>> events_;
};

}  // namespace testing
