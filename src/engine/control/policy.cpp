#include "engine/control/policy.hpp"

namespace ringfall {

Keys keys_of(ActionPart& p) {
    return {required(key("name", "A part of an action needs a name", p.name)),
            required(key("choices", "A part of an action needs its choices' names", p.choices))};
}

Keys keys_of(PolicyLayer& l) {
    return {
        key("shift", "The bits by which each sum is shifted right", l.shift, whole_numbers(0, 30)),
        required(key("biases", "A layer needs a bias for each output", l.biases,
                     whole_numbers(-INT32_MAX, INT32_MAX))),
        required(key("weights", "A layer needs a row of weights for each output", l.weights,
                     whole_numbers(-INT16_MAX, INT16_MAX))),
    };
}

Keys keys_of(Policy& p) {
    return {
        key("format", "The policy format", p.format, whole_numbers(1, policy_format)),
        key("description", "For people; the bot does not read it", p.description),
        required(key("mode", "A policy needs the mode that it plays", p.mode)),
        key("role", "The one role that it plays, in a mode that has roles", p.role),
        required(key("interval", "A policy needs the seconds between its decisions", p.interval,
                     short_time)),
        key("temperature", "0 takes the best choice, and 1 draws one as in training", p.temperature,
            any_factor),
        required(key("inputs", "A policy needs the names of the features that it reads", p.inputs)),
        required(key("actions", "A policy needs the parts of its action", p.actions)),
        required(key("layers", "A policy needs layers of weights", p.layers)),
    };
}

void check_layers(const Policy& policy, const std::string& prefix) {
    if (policy.layers.empty()) reject(prefix + "layers", "no layer", "one or more");
    std::size_t width = policy.inputs.size();
    std::size_t weights = 0;
    for (std::size_t i = 0; i < policy.layers.size(); ++i) {
        const PolicyLayer& layer = policy.layers[i];
        const std::string path = fmt::format("{}layers.{}", prefix, i);
        if (layer.biases.size() != layer.weights.size()) {
            reject(path + ".biases", fmt::format("{} biases", layer.biases.size()),
                   fmt::format("{}, one for each row of weights", layer.weights.size()));
        }
        for (std::size_t row = 0; row < layer.weights.size(); ++row) {
            if (layer.weights[row].size() == width) continue;
            reject(fmt::format("{}.weights.{}", path, row),
                   fmt::format("{} weights", layer.weights[row].size()),
                   fmt::format("{}, one for each {}", width,
                               i == 0 ? "input" : "output of the layer before"));
        }
        weights += width * layer.weights.size();
        width = layer.weights.size();
    }
    if (weights > max_policy_weights) {
        reject(prefix + "layers", fmt::format("{} weights", weights),
               fmt::format("up to {}", max_policy_weights));
    }
    std::size_t choices = 0;
    for (const ActionPart& part : policy.actions) choices += part.choices.size();
    if (width != choices) {
        reject(fmt::format("{}layers.{}.weights", prefix, policy.layers.size() - 1),
               fmt::format("{} rows", width),
               fmt::format("{} in the last layer, one for each choice of the actions", choices));
    }
}

Hash hash_of(const Policy& policy) {
    Hash hash = 0;
    const auto add = [&](std::span<const std::int32_t> numbers) { hash = hash_of(numbers, hash); };
    const auto add_text = [&](const std::string& text) {
        hash = hash_of(std::vector<std::uint8_t>(text.begin(), text.end()), hash);
    };
    add_text(policy.mode);
    add(std::array{policy.interval, policy.temperature});
    for (const std::string& input : policy.inputs) add_text(input);
    for (const PolicyLayer& layer : policy.layers) {
        add(std::array{layer.shift});
        add(layer.biases);
        for (const std::vector<std::int32_t>& row : layer.weights) add(row);
    }
    return hash;
}

}  // namespace ringfall
