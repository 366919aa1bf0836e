// `ringfall realism --json` for a fitting script: it keeps the islands and their path tables from
// one trial to the next. Each line of its input is a trial, in which every key is optional:
//   {"overrides": ["bots.x=1"], "seeds": [1, 8], "islands": [1, 2], "only": ["2018-solo-8km"]}
// Each is answered by one line: the result, or {"error": "..."}.

#include <iostream>

#include "io/json_text.hpp"
#include "io/text.hpp"
#include "lab/studies/realism/realism_json.hpp"

using namespace ringfall;

namespace {

lab::RealismPlan plan_of(const Json& trial) {
    if (!trial.is_object()) fail("found {}; allowed: an object", describe(trial));
    lab::RealismPlan plan;
    for (const auto& [key, value] : trial.items()) {
        if (key == "overrides") {
            value.get_to(plan.overrides);
        } else if (key == "seeds") {
            plan.seeds = {value.at(0).get<Seed>(), value.at(1).get<Seed>()};
        } else if (key == "islands") {
            value.get_to(plan.islands);
        } else if (key == "only") {
            value.get_to(plan.only);
        } else {
            fail("found the key \"{}\"; allowed: overrides, seeds, islands, only", key);
        }
    }
    return plan;
}

Json answer(const std::string& line, lab::LevelCache& levels) {
    try {
        lab::Realism realism = lab::prepare_realism(plan_of(parse_json_text(line)));
        play_realism(realism, levels, {});
        return realism_json(realism);
    } catch (const std::exception& error) {
        return {{"error", error.what()}};
    }
}

}  // namespace

int main() try {
    lab::LevelCache levels;
    for (std::string line; std::getline(std::cin, line);) {
        if (!trimmed(line).empty())
            std::cout << to_line(answer(line, levels)) << '\n' << std::flush;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
