#include "ringfall/ringfall.h"

#include "engine/state/state_hash.hpp"
#include "learn/vector_env.hpp"

// NOLINTBEGIN(readability-identifier-naming): ringfall.h names them
struct ringfall_env {
    ringfall_env(ringfall::learn::TaskPtr task, const ringfall::learn::EnvOptions& options)
        : matches(std::move(task), options),
          description(ringfall::to_line(describe_task(matches.task()))) {}

    ringfall::learn::VectorEnv matches;
    std::string description;
};

struct ringfall_state {
    ringfall::learn::Episode episode;
};
// NOLINTEND(readability-identifier-naming)

namespace ringfall::learn {
namespace {

thread_local std::string last_error;

// No exception may reach C.
template <class Call>
int status_of(Call&& call) {
    try {
        call();
        return 0;
    } catch (const std::exception& error) {
        last_error = error.what();
        return -1;
    }
}

template <class T>
T* given(T* pointer, std::string_view name) {
    if (pointer == nullptr) fail("{}: found a null pointer", name);
    return pointer;
}

std::vector<std::string> texts_of(const char* const* texts, std::int32_t count,
                                  std::string_view name) {
    if (count < 0) fail("{}: found a count of {}; allowed: 0 or more", name, count);
    std::vector<std::string> list;
    list.reserve(count);
    for (std::int32_t i = 0; i < count; ++i) list.emplace_back(given(given(texts, name)[i], name));
    return list;
}

EnvOptions env_options_of(const ringfall_options& options) {
    if (options.autoreset < 0 || options.autoreset > RINGFALL_AUTORESET_DISABLED)
        fail("autoreset: found {}; allowed: one of RINGFALL_AUTORESET_*", options.autoreset);
    EnvOptions result{options.num_envs, options.frame_skip, options.threads,
                      static_cast<Autoreset>(options.autoreset), options.record != 0};
    if (options.replay_folder != nullptr) result.replay_folder = options.replay_folder;
    return result;
}

EnvArrays arrays_of(const ringfall_arrays* out) {
    if (out == nullptr) return {};
    return {out->observations, out->action_masks, out->alive,     out->rewards,
            out->reward_terms, out->terminated,   out->truncated, out->final_observations,
            out->ended,        out->seeds,        out->ticks};
}

}  // namespace
}  // namespace ringfall::learn

using ringfall::learn::given;
using ringfall::learn::status_of;

const char* ringfall_error(void) {
    return ringfall::learn::last_error.c_str();
}

ringfall_env* ringfall_open(const ringfall_options* options) {
    using namespace ringfall::learn;
    ringfall_env* env = nullptr;
    status_of([&] {
        const EnvOptions env_options = env_options_of(*given(options, "options"));
        env = new ringfall_env(
            load_task(given(options->scenario, "scenario"),
                      texts_of(options->overrides, options->override_count, "overrides"),
                      texts_of(options->agents, options->agent_count, "agents")),
            env_options);
    });
    return env;
}

void ringfall_close(ringfall_env* env) {
    delete env;
}

int ringfall_get_shape(const ringfall_env* env, ringfall_shape* shape) {
    return status_of([&] {
        const ringfall::learn::Task& task = given(env, "env")->matches.task();
        const auto count = [](std::size_t size) { return static_cast<std::int32_t>(size); };
        *given(shape, "shape") = {
            count(env->matches.size()),           count(task.agents.size()),
            count(task.spaces().features.size()), count(task.spaces().actions.size()),
            count(task.spaces().choice_count()),  count(ringfall::learn::reward_term_names.size())};
    });
}

const char* ringfall_describe(const ringfall_env* env) {
    const char* description = nullptr;
    status_of([&] { description = given(env, "env")->description.c_str(); });
    return description;
}

int ringfall_set_reward_weight(ringfall_env* env, const char* term, float weight) {
    return status_of(
        [&] { given(env, "env")->matches.set_reward_weight(given(term, "term"), weight); });
}

int ringfall_reset(ringfall_env* env, int32_t index, const uint64_t* seed) {
    return status_of([&] {
        ringfall::learn::VectorEnv& matches = given(env, "env")->matches;
        const auto wanted = seed != nullptr ? std::optional(*seed) : std::nullopt;
        index == RINGFALL_ALL ? matches.reset_all(wanted) : matches.reset(index, wanted);
    });
}

int ringfall_observe(ringfall_env* env, const ringfall_arrays* out) {
    return status_of([&] { given(env, "env")->matches.observe(ringfall::learn::arrays_of(out)); });
}

int ringfall_step(ringfall_env* env, const int32_t* actions, const ringfall_arrays* out) {
    return status_of([&] {
        given(env, "env")->matches.step(given(actions, "actions"), ringfall::learn::arrays_of(out));
    });
}

ringfall_state* ringfall_copy(const ringfall_env* env, int32_t index) {
    ringfall_state* state = nullptr;
    status_of([&] { state = new ringfall_state{given(env, "env")->matches.episode(index)}; });
    return state;
}

int ringfall_restore(ringfall_env* env, int32_t index, const ringfall_state* state) {
    return status_of(
        [&] { given(env, "env")->matches.restore(index, given(state, "state")->episode); });
}

void ringfall_free_state(ringfall_state* state) {
    delete state;
}

int ringfall_open_replay(ringfall_env* env, int32_t index, const char* path, int32_t tick) {
    return status_of(
        [&] { given(env, "env")->matches.open_replay(index, given(path, "path"), tick); });
}

int ringfall_save_replay(const ringfall_env* env, int32_t index, const char* path) {
    return status_of(
        [&] { given(env, "env")->matches.episode(index).save_replay(given(path, "path")); });
}

int ringfall_hash(const ringfall_env* env, int32_t index, uint64_t* hash) {
    return status_of([&] {
        *given(hash, "hash") = ringfall::hash_of(given(env, "env")->matches.episode(index).match());
    });
}
