#include "modes/pursuit/perception.hpp"

#include "modes/pursuit/observation.hpp"

namespace ringfall::pursuit {
namespace {

ObservationRows observation_rows(const Match& match, AgentId agent) {
    const Observation view = observe(match);
    ObservationRows observation;
    observation.add("self", *view.find(agent));
    observation.list("birds", view.birds);
    return observation;
}

}  // namespace

std::unique_ptr<Perception> make_perception(const Match& /*match*/, Seed /*seed*/, Seats seats) {
    return make_timed_perception(seats, observation_rows);
}

}  // namespace ringfall::pursuit
