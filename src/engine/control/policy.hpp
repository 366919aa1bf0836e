#pragma once

#include "core/hash.hpp"
#include "engine/scenario/keys.hpp"

// A trained policy as its file holds it: a small network of integer weights.

namespace ringfall {

inline constexpr std::int32_t policy_format = 1;
inline constexpr std::size_t max_policy_weights = 250'000;

// One part of an action. An agent picks one of its choices at each decision.
struct ActionPart {
    std::string name;
    std::vector<std::string> choices;

    friend bool operator==(const ActionPart&, const ActionPart&) = default;
};

// Each output is (its bias + its row of weights · the inputs) >> shift.
struct PolicyLayer {
    std::int32_t shift = 0;
    std::vector<std::int32_t> biases;
    std::vector<std::vector<std::int32_t>> weights;
};

struct Policy {
    std::int32_t format = policy_format;
    std::optional<std::string> description;
    std::string mode;
    std::optional<std::string> role;
    Seconds interval = 0;
    Ratio temperature = 0;
    std::vector<std::string> inputs;  // by name, so that a new feature does not break a policy
    std::vector<ActionPart> actions;
    std::vector<PolicyLayer> layers;
};

Keys keys_of(ActionPart& part);
Keys keys_of(PolicyLayer& layer);
Keys keys_of(Policy& policy);

// Rejects layers that do not lead from the inputs to the actions. Paths start with `prefix`.
void check_layers(const Policy& policy, const std::string& prefix);

// Of all that decides how it plays.
Hash hash_of(const Policy& policy);

// How the bots, which read no files, are given their policies.
struct PolicySource {
    Policy (*read)(const std::string& path);
    std::optional<Policy> (*find_shipped)(const std::string& name);
};

}  // namespace ringfall
