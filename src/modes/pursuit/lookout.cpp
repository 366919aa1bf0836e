#include "modes/pursuit/lookout.hpp"

#include <algorithm>

#include "modes/pursuit/observation.hpp"

namespace ringfall::pursuit {
namespace {

Briefing brief(const Match& match, AgentId agent) {
    Observation view;
    observe(match, view);
    Briefing briefing;
    briefing.one("self", *std::ranges::find(view.birds, agent, &Sighting::id));
    briefing.list("birds", view.birds);
    return briefing;
}

}  // namespace

std::unique_ptr<Lookout> make_lookout(const Match& /*match*/, Seed /*seed*/,
                                      std::span<const AgentId> agents) {
    return make_plain_lookout(agents, brief);
}

}  // namespace ringfall::pursuit
