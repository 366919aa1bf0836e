#pragma once

#include "learn/episode.hpp"
#include "learn/thread_pool.hpp"

namespace ringfall::learn {

inline constexpr std::int32_t max_envs = 1'000'000;

enum class Autoreset { same_step, next_step, disabled };

struct EnvOptions {
    std::int32_t count = 1;
    Tick frame_skip = 1;
    std::int32_t threads = 0;  // all cores
    Autoreset autoreset = Autoreset::same_step;
    bool record = false;
    std::optional<std::filesystem::path> replay_folder;  // for every episode that ends
};

// Where results go. ringfall.h says what each holds; any may be null.
struct EnvArrays {
    float* observations = nullptr;
    std::uint8_t* action_masks = nullptr;
    std::uint8_t* alive = nullptr;
    float* rewards = nullptr;
    float* reward_terms = nullptr;
    std::uint8_t* terminated = nullptr;
    std::uint8_t* truncated = nullptr;
    float* final_observations = nullptr;
    std::uint8_t* ended = nullptr;
    std::uint64_t* seeds = nullptr;
    std::int32_t* ticks = nullptr;
};

// Many matches of one task, stepped together. No result depends on the number of threads.
class VectorEnv {
public:
    // Match i starts with the scenario's seed plus i.
    VectorEnv(TaskPtr task, const EnvOptions& options);

    const Task& task() const { return *task_; }
    std::size_t size() const { return slots_.size(); }

    void set_reward_weight(std::string_view name, float weight);

    // Match i gets the seed plus i. With no seed, each goes on to its next: its last plus size().
    void reset_all(std::optional<Seed> seed);
    void reset(std::int64_t index, std::optional<Seed> seed);

    // Writes all but the rewards, their terms and the final observations.
    void observe(const EnvArrays& out);

    // Fails before any match has moved if a choice is out of range.
    void step(const std::int32_t* choices, const EnvArrays& out);

    const Episode& episode(std::int64_t index) const { return *slots_[checked(index)].episode; }
    void restore(std::int64_t index, const Episode& saved);
    void open_replay(std::int64_t index, const std::filesystem::path& path, Tick tick);

private:
    struct Slot {
        std::unique_ptr<Episode> episode;
        Seed next_seed = 0;
        std::vector<RewardTerms> terms;
    };

    std::size_t checked(std::int64_t index) const;
    void check_choices(const std::int32_t* choices) const;
    void restart(Slot& slot, std::optional<Seed> seed) const;
    void step_one(std::size_t index, const std::int32_t* choices, const EnvArrays& out);
    void write_observation(std::size_t index, const EnvArrays& out) const;
    void write_status(std::size_t index, const EnvArrays& out) const;
    void write_rewards(std::size_t index, const EnvArrays& out) const;
    void save_to_folder(const Episode& episode);

    TaskPtr task_;
    EnvOptions options_;
    RewardTerms weights_;
    std::vector<Slot> slots_;
    bool fresh_ = true;  // the first matches have not been touched
    std::mutex folder_mutex_;
    ThreadPool pool_;
};

}  // namespace ringfall::learn
