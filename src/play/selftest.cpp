#include "play/selftest.hpp"

#include <algorithm>

#include "engine/control/runner.hpp"
#include "engine/state/state_hash.hpp"
#include "replay/describe.hpp"
#include "replay/diff/state_diff.hpp"
#include "replay/format/tick_block.hpp"

namespace ringfall {
namespace {

// Each check plays the match of the first play again, and throws where it finds another.
class Trial {
public:
    Trial(const Scenario& scenario, const BotConfig& bot_config, Seed seed)
        : scenario_(&scenario), bots_(bot_config.make_bots()), seed_(seed) {}

    template <class Check>
    SelfCheck run(std::string_view name, std::string_view purpose, Check check) {
        result_ = {name, purpose};
        try {
            check();
            if (result_.ticks == 0) fail("no tick was played");
        } catch (const Error& error) {
            result_.failed_at = tick_;
            result_.message = error.what();
        }
        return result_;
    }

    void play_first() {
        std::optional<StateHasher> hasher;
        play(*scenario_, *bots_, seed_, [&](const Match& match, std::span<const Command> commands) {
            if (!hasher) hasher.emplace(match);
            tick_ = result_.ticks = match.tick();
            if (const auto broken = match.broken_invariant()) fail("{}", *broken);
            first_.hashes.push_back((*hasher)());
            first_.commands.add_tick(commands);
            first_.events.add_tick(match.events());
        });
    }

    void play_commands_alone() { play_on_from(*start_match(*scenario_, seed_)); }

    void restore_often(Tick interval) {
        const std::unique_ptr<Match> match = start_match(*scenario_, seed_);
        while (match->tick() < last_tick()) {
            const Tick tick = match->tick();
            const auto commands = first_.commands[tick + 1];
            const std::unique_ptr<Match> copy = tick % interval == 0 ? copy_of(*match) : nullptr;
            advance(*match, commands);
            if (!copy) continue;
            copy->step(commands);
            expect_same_state(*match, *copy);
            expect_events(*copy);
            ++result_.ticks;
        }
    }

    void rejoin() {
        const std::unique_ptr<Match> match = start_match(*scenario_, seed_);
        while (match->tick() < last_tick() / 2) advance(*match, first_.commands[match->tick() + 1]);
        play_on_from(*copy_of(*match));
    }

    void play_with_bots(bool rebuild_caches) {
        MatchRunner runner(*scenario_, seed_);
        Match& match = runner.match();
        StateHasher hasher(match);
        runner.seat(*bots_, all_seats(*scenario_));
        expect_hash(match, hasher);
        while (match.tick() < last_tick()) {
            if (rebuild_caches) match.rebuild_caches();
            const std::span<const Command> commands = runner.decide();
            advance(match, commands);
            if (!std::ranges::equal(commands, first_.commands[tick_])) fail("the commands differ");
            expect_step(match, hasher);
        }
    }

    void play_another_between() {
        play(*scenario_, *bots_, seed_ + 1);
        play_with_bots(false);
    }

private:
    Tick last_tick() const { return narrow(std::ssize(first_.hashes)) - 1; }

    // It starts from another seed, so that nothing can come from the set-up and not the snapshot.
    std::unique_ptr<Match> copy_of(const Match& match) const {
        std::unique_ptr<Match> copy = start_match(*scenario_, seed_ + 1);
        restore(*copy, snapshot_of(match));
        return copy;
    }

    void advance(Match& match, std::span<const Command> commands) {
        if (match.over()) fail("the match ends too soon");
        tick_ = match.tick() + 1;
        match.step(commands);
    }

    void play_on_from(Match& match) {
        StateHasher hasher(match);
        expect_hash(match, hasher);
        while (match.tick() < last_tick()) {
            advance(match, first_.commands[match.tick() + 1]);
            expect_step(match, hasher);
        }
    }

    void expect_hash(const Match& match, StateHasher& hasher) {
        tick_ = match.tick();
        if (hasher() != first_.hashes.at(tick_)) fail("the state's hash differs");
    }

    void expect_step(const Match& match, StateHasher& hasher) {
        expect_hash(match, hasher);
        expect_events(match);
        ++result_.ticks;
    }

    void expect_events(const Match& match) const {
        if (!std::ranges::equal(match.events(), first_.events[tick_])) fail("the events differ");
    }

    void expect_same_state(const Match& match, const Match& copy) const {
        const Schema& schema = scenario_->schema;
        const Snapshot a = snapshot_of(match);
        const Snapshot b = snapshot_of(copy);
        if (a == b) return;
        const CellDifference cell = differences_between(a, b, schema.tables).at(0);
        const Layout& table = schema.tables[cell.table];
        const auto text = [&](std::optional<std::int32_t> value) {
            return value ? value_text(*value, table.fields[cell.field], schema) : "absent";
        };
        fail("{} {}: {} is {}, but {} after a restore", table.name, cell.id,
             table.fields[cell.field].name, text(cell.a), text(cell.b));
    }

    const Scenario* scenario_;
    std::unique_ptr<Bots> bots_;
    Seed seed_;
    TickBlock first_;
    SelfCheck result_;
    Tick tick_ = 0;
};

}  // namespace

std::vector<SelfCheck> selftest(const Scenario& scenario, const BotConfig& bot_config, Seed seed,
                                Tick restore_ticks) {
    Trial trial(scenario, bot_config, seed);
    const SelfCheck first =
        trial.run("invariants", "they hold after every tick", [&] { trial.play_first(); });
    if (first.failed_at) return {first};
    return {
        first,
        trial.run("commands", "they play the same with no bot or observer looking",
                  [&] { trial.play_commands_alone(); }),
        trial.run("restore", "a fresh match takes the same step from a snapshot",
                  [&] { trial.restore_often(restore_ticks); }),
        trial.run("rejoin", "a match restored halfway plays on to the same end",
                  [&] { trial.rejoin(); }),
        trial.run("caches", "rebuilding them before every tick changes nothing",
                  [&] { trial.play_with_bots(true); }),
        trial.run("repeat", "the match is the same after another in this process",
                  [&] { trial.play_another_between(); }),
    };
}

}  // namespace ringfall
