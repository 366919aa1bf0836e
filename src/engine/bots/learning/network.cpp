#include "engine/bots/learning/network.hpp"

#include <fmt/ranges.h>

namespace ringfall {
namespace {

// With weights of 16 bits and the limit on their number, no sum can overflow.
constexpr std::int64_t largest_output = std::int64_t{1} << 24;

// 2^30 exp(-x), to within 0.3%, for x >= 0 in 4,096ths.
std::int64_t falling_exponential(std::int64_t x) {
    const std::int64_t halvings = x * 94'548 / feature_one;  // times log2(e), in 65,536ths
    if (halvings >> 16 > 30) return 0;
    const std::int64_t rest = halvings & 0xFFFF;
    // The parabola through 2^-rest at 0, 1/2 and 1.
    const std::int64_t power = 65'536 - ((rest * (44'012 - ((rest * 11'244) >> 16))) >> 16);
    return (power << 14) >> (halvings >> 16);
}

std::string describe_actions(const std::vector<ActionPart>& actions) {
    std::string text;
    for (const ActionPart& part : actions) {
        text += fmt::format("{}{} ({})", text.empty() ? "" : ", ", part.name,
                            fmt::join(part.choices, " "));
    }
    return text;
}

}  // namespace

Network::Network(Policy policy, const Spaces& spaces, const std::string& path)
    : policy_(std::move(policy)) {
    if (policy_.mode != spaces.mode) {
        reject(path, fmt::format("a policy for the mode \"{}\"", policy_.mode),
               "one for " + spaces.mode);
    }
    if (policy_.actions != spaces.actions) {
        reject(path, "a policy with the actions " + describe_actions(policy_.actions),
               describe_actions(spaces.actions));
    }
    for (const std::string& input : policy_.inputs) {
        const auto found = std::ranges::find(spaces.features, input);
        if (found == spaces.features.end()) {
            reject(path, fmt::format("a policy with the input \"{}\"", input),
                   "this scenario's features, such as " + spaces.features.front());
        }
        inputs_.push_back(found - spaces.features.begin());
    }
}

std::span<const std::int32_t> Network::scores(std::span<const Feature> features,
                                              Scratch& scratch) const {
    auto& [inputs, outputs] = scratch;
    outputs.clear();
    for (const std::size_t input : inputs_) outputs.push_back(features[input]);
    for (const PolicyLayer& layer : policy_.layers) {
        std::swap(inputs, outputs);
        outputs.clear();
        const std::int64_t least = &layer == &policy_.layers.back() ? -largest_output : 0;
        for (std::size_t row = 0; row < layer.weights.size(); ++row) {
            std::int64_t sum = layer.biases[row];
            for (std::size_t i = 0; i < inputs.size(); ++i)
                sum += std::int64_t{layer.weights[row][i]} * inputs[i];
            outputs.push_back(narrow(std::clamp(sum >> layer.shift, least, largest_output)));
        }
    }
    return outputs;
}

void Network::choose(std::span<const Feature> features, ActionMask mask, Random& random,
                     Scratch& scratch, std::span<std::int32_t> choices) const {
    const std::span<const std::int32_t> all = scores(features, scratch);
    std::size_t first = 0;
    for (std::size_t part = 0; part < choices.size(); ++part) {
        const std::size_t count = policy_.actions[part].choices.size();
        choices[part] = pick_choice(all.subspan(first, count), mask.subspan(first, count),
                                    policy_.temperature, random);
        first += count;
    }
}

std::int32_t pick_choice(std::span<const std::int32_t> scores, ActionMask allowed,
                         Ratio temperature, Random& random) {
    const auto count = narrow(std::ssize(scores));
    std::int32_t best = none;
    for (std::int32_t i = 0; i < count; ++i) {
        if (allowed[i] != 0 && (best == none || scores[i] > scores[best])) best = i;
    }
    if (temperature == 0) return best;

    const auto weight_of = [&](std::int32_t i) -> std::int64_t {
        if (allowed[i] == 0) return 0;
        return falling_exponential(std::int64_t{scores[best] - scores[i]} * one / temperature);
    };
    std::int64_t total = 0;
    for (std::int32_t i = 0; i < count; ++i) total += weight_of(i);
    std::int64_t ticket = random.below(total);
    for (std::int32_t i = 0; i < count; ++i) {
        ticket -= weight_of(i);
        if (ticket < 0) return i;
    }
    return best;
}

}  // namespace ringfall
