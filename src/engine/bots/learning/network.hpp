#pragma once

#include "engine/bots/learning/encoder.hpp"

namespace ringfall {

// A policy, fitted to the features of one scenario. It runs in integers, so every machine makes the
// same choices. Threads may share it.
class Network {
public:
    // One thread's storage.
    struct Scratch {
        std::vector<std::int32_t> inputs;
        std::vector<std::int32_t> outputs;
    };

    // Rejects a policy for other spaces, as the fault of the key at `path`.
    Network(Policy policy, const Spaces& spaces, const std::string& path);

    const Policy& policy() const { return policy_; }

    // A score for each choice of each part of the action, in 4,096ths.
    std::span<const std::int32_t> scores(std::span<const Feature> features, Scratch& scratch) const;

    // Sets one allowed choice for each part.
    void choose(std::span<const Feature> features, ActionMask mask, Random& random,
                Scratch& scratch, std::span<std::int32_t> choices) const;

private:
    Policy policy_;
    std::vector<std::size_t> inputs_;  // indexes of features
};

// The first of the best allowed choices or, at a temperature above 0, one that is drawn with a
// weight of exp(score / temperature). At least one must be allowed.
std::int32_t pick_choice(std::span<const std::int32_t> scores, ActionMask allowed,
                         Ratio temperature, Random& random);

}  // namespace ringfall
