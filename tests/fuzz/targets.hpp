#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "io/json.hpp"

// What libFuzzer and the everyday tests both feed. docs/limits.md says what each target covers.

namespace fuzz {

struct Target {
    std::string_view name;

    // Bad input is a ringfall::Error. Any other exception is a fault of the product.
    void (*run)(std::string_view input);

    // Good inputs, made by this build.
    std::vector<std::string> (*seeds)();

    // A change that keeps the input's form, as changes of single bytes seldom do. It may throw.
    void (*mutate)(std::string& input, ringfall::Random& random);
};

Target lobby_target();
Target map_target();
Target matches_target();
Target packets_target();
Target replay_target();
Target scenario_target();
Target seats_target();
Target state_target();
Target tmx_target();

inline std::vector<Target> all_targets() {
    std::vector<Target> targets{map_target(),    matches_target(),  packets_target(),
                                replay_target(), scenario_target(), state_target(),
                                tmx_target()};
#ifdef RINGFALL_SERVE
    targets.insert(targets.end(), {lobby_target(), seats_target()});
#endif
    return targets;
}

}  // namespace fuzz
