#include "learn/vector_env.hpp"

#include <numeric>

#include "io/output_file.hpp"
#include "io/text.hpp"
#include "platform/processor.hpp"
#include "replay/replay.hpp"

namespace ringfall::learn {
namespace {

constexpr std::int32_t max_threads = 1024;

EnvOptions checked_options(const EnvOptions& options) {
    const auto check = [](std::string_view name, std::int32_t value, std::int32_t low,
                          std::int32_t high) {
        if (value < low || value > high)
            fail("{}: found {}; allowed: a whole number from {} to {}", name, value, low, high);
    };
    check("num_envs", options.count, 1, max_envs);
    check("frame_skip", options.frame_skip, 1, max_ticks);
    check("threads", options.threads, 0, max_threads);
    return options;
}

void write_features(std::span<const Feature> features, float* out) {
    for (const Feature feature : features) *out++ = static_cast<float>(feature) / feature_one;
}

}  // namespace

VectorEnv::VectorEnv(TaskPtr task, const EnvOptions& options)
    : task_(std::move(task)),
      options_(checked_options(options)),
      weights_(default_reward_weights(task_->spaces().reward_weights)),
      slots_(options.count),
      pool_(std::min(options.threads > 0 ? options.threads : platform::available_cores(),
                     options.count)) {
    if (options_.replay_folder) {
        options_.record = true;
        make_folder(*options_.replay_folder);
    }
    pool_.for_each(size(), [this](std::size_t i) {
        const Seed seed = task_->game->scenario.seed + i;
        slots_[i] = {std::make_unique<Episode>(task_, seed, options_.record), seed + size(),
                     std::vector<RewardTerms>(task_->agents.size())};
    });
}

void VectorEnv::set_reward_weight(std::string_view name, float weight) {
    const auto* const found = std::ranges::find(reward_term_names, name);
    if (found == reward_term_names.end()) {
        const std::vector<std::string> names = as_labels(reward_term_names);
        fail("found the reward term \"{}\"{}; allowed: {}", name, did_you_mean(name, names),
             joined(names));
    }
    if (!std::isfinite(weight)) fail("found the weight {} for {}; allowed: a number", weight, name);
    weights_[found - reward_term_names.begin()] = weight;
}

std::size_t VectorEnv::checked(std::int64_t index) const {
    if (index < 0 || index >= std::ssize(slots_))
        fail("found the match {}; allowed: 0 to {}", index, size() - 1);
    return index;
}

void VectorEnv::restart(Slot& slot, std::optional<Seed> seed) const {
    slot.episode->restart(seed.value_or(slot.next_seed));
    slot.next_seed = slot.episode->seed() + size();
}

void VectorEnv::reset_all(std::optional<Seed> seed) {
    if (std::exchange(fresh_, false) && !seed) seed = task_->game->scenario.seed;
    pool_.for_each(size(), [&](std::size_t i) {
        restart(slots_[i], seed ? std::optional(*seed + i) : std::nullopt);
    });
}

void VectorEnv::reset(std::int64_t index, std::optional<Seed> seed) {
    restart(slots_[checked(index)], seed);
    fresh_ = false;
}

void VectorEnv::observe(const EnvArrays& out) {
    pool_.for_each(size(), [&](std::size_t i) {
        write_observation(i, out);
        write_status(i, out);
    });
}

void VectorEnv::check_choices(const std::int32_t* choices) const {
    for (std::size_t index = 0; index < size(); ++index) {
        for (const AgentId agent : task_->agents) {
            for (const ActionPart& part : task_->spaces().actions) {
                const std::int32_t choice = *choices++;
                if (choice >= 0 && choice < std::ssize(part.choices)) continue;
                fail("found the choice {} for \"{}\" of {} in match {}; allowed: 0 to {}", choice,
                     part.name, task_->game->scenario.roster[agent].name, index,
                     part.choices.size() - 1);
            }
        }
    }
}

void VectorEnv::step(const std::int32_t* choices, const EnvArrays& out) {
    check_choices(choices);
    fresh_ = false;
    pool_.for_each(size(), [&](std::size_t i) { step_one(i, choices, out); });
}

void VectorEnv::step_one(std::size_t index, const std::int32_t* choices, const EnvArrays& out) {
    Slot& slot = slots_[index];
    Episode& episode = *slot.episode;
    const std::size_t count = task_->agents.size() * task_->spaces().actions.size();
    const bool had_ended = episode.ended();
    episode.step({choices + index * count, count}, options_.frame_skip, slot.terms);
    if (had_ended && options_.autoreset == Autoreset::next_step) restart(slot, std::nullopt);
    write_rewards(index, out);
    write_status(index, out);
    if (episode.ended()) {
        const std::span<const Feature> features = episode.features();
        if (out.final_observations != nullptr)
            write_features(features, out.final_observations + index * features.size());
        if (!had_ended && options_.replay_folder) save_to_folder(episode);
        if (options_.autoreset == Autoreset::same_step) restart(slot, std::nullopt);
    }
    write_observation(index, out);
}

void VectorEnv::write_observation(std::size_t index, const EnvArrays& out) const {
    const Episode& episode = *slots_[index].episode;
    if (out.observations != nullptr)
        write_features(episode.features(), out.observations + index * episode.features().size());
    if (out.action_masks != nullptr)
        std::ranges::copy(episode.masks(), out.action_masks + index * episode.masks().size());
    if (out.alive == nullptr) return;
    std::size_t at = index * task_->agents.size();
    for (const Episode::Status& status : episode.statuses()) out.alive[at++] = status.alive ? 1 : 0;
}

void VectorEnv::write_status(std::size_t index, const EnvArrays& out) const {
    const Episode& episode = *slots_[index].episode;
    std::size_t at = index * task_->agents.size();
    for (const Episode::Status& status : episode.statuses()) {
        if (out.terminated != nullptr) out.terminated[at] = status.terminated ? 1 : 0;
        if (out.truncated != nullptr) out.truncated[at] = status.truncated ? 1 : 0;
        ++at;
    }
    if (out.ended != nullptr) out.ended[index] = episode.ended() ? 1 : 0;
    if (out.seeds != nullptr) out.seeds[index] = episode.seed();
    if (out.ticks != nullptr) out.ticks[index] = episode.match().tick();
}

void VectorEnv::write_rewards(std::size_t index, const EnvArrays& out) const {
    std::size_t at = index * task_->agents.size();
    for (const RewardTerms& terms : slots_[index].terms) {
        if (out.rewards != nullptr)
            out.rewards[at] =
                std::inner_product(terms.begin(), terms.end(), weights_.begin(), 0.0F);
        if (out.reward_terms != nullptr)
            std::ranges::copy(terms, out.reward_terms + at * terms.size());
        ++at;
    }
}

// A seed may be played again, after a reset or a restore, and no earlier replay is replaced.
void VectorEnv::save_to_folder(const Episode& episode) {
    const std::scoped_lock lock(folder_mutex_);
    std::filesystem::path path = *options_.replay_folder / fmt::format("{}.rfr", episode.seed());
    for (int number = 2; std::filesystem::exists(path); ++number)
        path.replace_filename(fmt::format("{}-{}.rfr", episode.seed(), number));
    episode.save_replay(path);
}

void VectorEnv::restore(std::int64_t index, const Episode& saved) {
    if (saved.task() != task_) fail("found a copy from another environment; allowed: this one's");
    slots_[checked(index)].episode = std::make_unique<Episode>(saved);
    fresh_ = false;
}

void VectorEnv::open_replay(std::int64_t index, const std::filesystem::path& path, Tick tick) {
    Slot& slot = slots_[checked(index)];
    const Replay replay = read_replay(path);
    auto episode = std::make_unique<Episode>(task_, replay.header().seed, options_.record);
    try {
        episode->open(replay, tick);
    } catch (const Error& error) {
        fail("{}: {}", path.string(), error.what());
    }
    slot.episode = std::move(episode);
    fresh_ = false;
}

}  // namespace ringfall::learn
