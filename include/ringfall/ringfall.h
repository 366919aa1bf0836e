/* Ringfall's learning environment, for C and for any language that can call it.
 *
 *     ringfall_options options = {.scenario = "pursuit", .num_envs = 256, .frame_skip = 1};
 *     ringfall_env* env = ringfall_open(&options);
 *     ringfall_arrays out = {.observations = observations, .rewards = rewards};
 *     ringfall_observe(env, &out);
 *     while (training) ringfall_step(env, decide(observations), &out);
 *     ringfall_close(env);
 *
 * A call that fails returns -1 or null, and ringfall_error() names the cause. An environment is for
 * one thread at a time. docs/learning.md describes the features, actions and rewards.
 */
#ifndef RINGFALL_H
#define RINGFALL_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C */
#include <stdint.h>

#define RINGFALL_C_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

/* Many matches of one scenario, which are stepped together. */
typedef struct ringfall_env ringfall_env;

/* A copy of one match, with the memories of its bots. */
typedef struct ringfall_state ringfall_state;

/* What happens once no driven agent of a match has anything left to do. */
enum {
    RINGFALL_AUTORESET_SAME_STEP = 0, /* that step already shows the next match */
    RINGFALL_AUTORESET_NEXT_STEP = 1, /* the next step ignores its actions, and starts one */
    RINGFALL_AUTORESET_DISABLED = 2   /* it stands still until it is reset */
};

/* For ringfall_reset(). */
enum { RINGFALL_ALL = -1 };

/* Texts are UTF-8, and are not needed after ringfall_open(). */
typedef struct ringfall_options {
    const char* scenario;         /* a file, a shipped scenario's name, or a replay */
    const char* const* overrides; /* each a PATH=VALUE, as for --set */
    const char* const* agents;    /* the agents, entries or teams that you drive; none means all */
    const char* replay_folder;    /* if not null, each episode that ends is saved there */
    int32_t override_count;
    int32_t agent_count;
    int32_t num_envs;
    int32_t frame_skip; /* ticks a step, from 1 */
    int32_t threads;    /* 0 is all cores; no result depends on it */
    int32_t autoreset;
    int32_t record; /* if not 0, matches keep their commands for ringfall_save_replay() */
} ringfall_options;

typedef struct ringfall_shape {
    int32_t envs;
    int32_t agents; /* driven, in each match */
    int32_t features;
    int32_t action_parts;
    int32_t choices; /* of all parts together */
    int32_t reward_terms;
} ringfall_shape;

/* Your arrays, in C's order of axes. Any may be null. */
typedef struct ringfall_arrays {
    /* What the next actions are chosen from. */
    float* observations;   /* [envs][agents][features], from -1 to 1; zeros for the dead */
    uint8_t* action_masks; /* [envs][agents][choices], 1 where a choice may have an effect */
    uint8_t* alive;        /* [envs][agents] */

    /* What the step gave. After a reset in the same step, these are of the match that ended. */
    float* rewards;            /* [envs][agents], the weighted sum of the terms */
    float* reward_terms;       /* [envs][agents][reward_terms] */
    uint8_t* terminated;       /* [envs][agents], from its death or the match's end on */
    uint8_t* truncated;        /* [envs][agents], at the time limit */
    float* final_observations; /* as observations, but written only for a match that has ended */
    uint8_t* ended;            /* [envs], whether each agent is terminated or truncated */
    uint64_t* seeds;           /* [envs] */
    int32_t* ticks;            /* [envs] */
} ringfall_arrays;

/* The cause of this thread's last failure. */
RINGFALL_C_API const char* ringfall_error(void);

/* Match i starts with the scenario's seed plus i. */
RINGFALL_C_API ringfall_env* ringfall_open(const ringfall_options* options);
RINGFALL_C_API void ringfall_close(ringfall_env* env);

RINGFALL_C_API int ringfall_get_shape(const ringfall_env* env, ringfall_shape* shape);

/* A JSON object that names the agents, the features, the choices of each part of an action, and the
 * reward terms with their default weights. It is valid until the environment is closed. */
RINGFALL_C_API const char* ringfall_describe(const ringfall_env* env);

RINGFALL_C_API int ringfall_set_reward_weight(ringfall_env* env, const char* term, float weight);

/* Starts one match anew, or with RINGFALL_ALL each of them, match i with the seed plus i. With a
 * null seed, as after an automatic reset, a match's seed is its last one plus num_envs. */
RINGFALL_C_API int ringfall_reset(ringfall_env* env, int32_t index, const uint64_t* seed);

/* Writes all but the rewards, their terms and the final observations. It changes nothing. */
RINGFALL_C_API int ringfall_observe(ringfall_env* env, const ringfall_arrays* out);

/* Plays frame_skip ticks of every match. The actions are [envs][agents][action_parts], each the
 * index of a choice. One that its mask forbids counts as 0. */
RINGFALL_C_API int ringfall_step(ringfall_env* env, const int32_t* actions,
                                 const ringfall_arrays* out);

/* A copy may be restored any number of times, into any match of its environment. */
RINGFALL_C_API ringfall_state* ringfall_copy(const ringfall_env* env, int32_t index);
RINGFALL_C_API int ringfall_restore(ringfall_env* env, int32_t index, const ringfall_state* state);
RINGFALL_C_API void ringfall_free_state(ringfall_state* state);

/* Makes a match that of a replay at a tick. The replay must be of the environment's scenario,
 * though other bots may have played it. */
RINGFALL_C_API int ringfall_open_replay(ringfall_env* env, int32_t index, const char* path,
                                        int32_t tick);

/* Saves a match from tick 0 to now. If its episode has ended, the bots first play it out. */
RINGFALL_C_API int ringfall_save_replay(const ringfall_env* env, int32_t index, const char* path);

/* Of a match's whole state, as the program prints it in hexadecimal. */
RINGFALL_C_API int ringfall_hash(const ringfall_env* env, int32_t index, uint64_t* hash);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
