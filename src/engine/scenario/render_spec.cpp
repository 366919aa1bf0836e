#include "engine/scenario/render_spec.hpp"

namespace ringfall {

std::vector<Binding> placed(const std::string& point, std::vector<Binding> bindings) {
    bindings.push_back({Channel::x, point + ".x"});
    bindings.push_back({Channel::y, point + ".y"});
    return bindings;
}

Cue kill_cue() {
    using enum Channel;
    return {Effect::kill, "kill",
            placed("position", {{agent, "victim"},
                                {other, "killer"},
                                {label, "weapon"},
                                {state, "cause"},
                                {distance, "distance"}})};
}

Cue hit_cue() {
    using enum Channel;
    return {Effect::hit, "hit", {{agent, "victim"}, {other, "attacker"}, {health, "damage"}}};
}

}  // namespace ringfall
