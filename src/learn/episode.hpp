#pragma once

#include <filesystem>

#include "engine/control/command_queue.hpp"
#include "engine/control/runner.hpp"
#include "learn/task.hpp"

namespace ringfall {
class Replay;
}

namespace ringfall::learn {

// One match as its driven agents live it. Lists are by agent, in the order of Task::agents.
class Episode {
public:
    struct Status {
        bool alive = false;
        bool terminated = false;  // by its death, or by an end that the rules found
        bool truncated = false;   // by the time limit
        Length radius = 0;

        bool finished() const { return terminated || truncated; }
    };

    // If it `records`, it keeps the commands that save_replay() needs.
    Episode(TaskPtr task, Seed seed, bool records);

    // The copy plays on exactly as the original would, since its bots' memories are copied too.
    Episode(const Episode& other);
    Episode& operator=(const Episode&) = delete;

    void restart(Seed seed);

    // Goes to a tick of a replay of the same scenario. The bots watch its commands on the way.
    void open(const Replay& replay, Tick tick);

    // Plays up to `ticks`. A choice that the mask forbids counts as the part's first. Sets `terms`.
    void step(std::span<const std::int32_t> choices, Tick ticks, std::span<RewardTerms> terms);

    // Whether no driven agent has anything left to do. The match itself may not be over.
    bool ended() const { return ended_; }

    // Up to the present tick or, if the episode has ended, to the end of the match.
    void save_replay(const std::filesystem::path& path) const;

    const TaskPtr& task() const { return task_; }
    const Match& match() const { return runner_.match(); }
    Seed seed() const { return runner_.seed(); }
    std::span<const Status> statuses() const { return statuses_; }
    std::span<const Feature> features() const { return features_; }
    std::span<const std::uint8_t> masks() const { return masks_; }

private:
    void begin();
    void act(std::span<const std::int32_t> choices);
    void play_tick(std::span<const Command> commands);
    void judge(Tick ticks, std::span<RewardTerms> terms);
    void observe();

    TaskPtr task_;
    MatchRunner runner_;
    std::unique_ptr<Bots> bots_;
    std::unique_ptr<Encoder> encoder_;
    CommandQueue queue_;
    std::vector<Status> statuses_;
    bool ended_ = false;
    std::vector<Feature> features_;
    std::vector<std::uint8_t> masks_;

    bool records_;
    bool whole_history_ = true;
    std::vector<Command> history_;
    std::vector<std::size_t> tick_ends_;  // in `history_`

    // Only for their storage.
    std::vector<Command> commands_;
    std::vector<std::int32_t> allowed_;
};

}  // namespace ringfall::learn
