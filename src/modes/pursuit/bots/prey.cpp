#include "modes/pursuit/bots/prey.hpp"

#include "core/sort.hpp"
#include "modes/pursuit/bots/breakthrough.hpp"
#include "modes/pursuit/bots/capture_order.hpp"

namespace ringfall::pursuit {
namespace {

// The time to reach it, and more for as long as a hen would be there sooner.
Area difficulty_of(const Turn& turn, const Sighting& chick, bool straggles) {
    const Interception meeting =
        intercept(turn.map(), turn.self(), chick, slack_of(turn.rules), prediction_time);
    Area cost = meeting.way.time;
    if (const Sighting* hen = turn.nearest(Role::hen, meeting.point)) {
        const Seconds hers = time_to_close(*hen, turn.rules.wingspan / 2, meeting.point);
        cost += std::max(0, meeting.way.time - hers);
    }
    if (straggles) cost /= 2;
    return chick.id == turn.mind.prey ? cost * 4 / 5 : cost;
}

// The whole order counts only while the chicks keep their courses.
PlanDiscount discount_of(const Turn& turn) {
    const std::int64_t headings = turn.survey.sum_of_chick_headings();
    const bool steady = std::exchange(turn.mind.headings, headings) == headings;
    return steady ? PlanDiscount{one, turn.mind.prey, seconds(1)}
                  : PlanDiscount{percent(25), turn.mind.prey, seconds(3)};
}

// The slots of the chicks to choose among, in the order of the roster.
std::span<const std::size_t> possible_prey(const Turn& turn,
                                           std::span<std::size_t, most_prey + 1> room) {
    const auto nearest = turn.survey.nearest(Role::chick, turn.self().position, most_prey);
    const Sighting* hunted = turn.view.find(turn.mind.prey);
    if (hunted == nullptr) return nearest;
    const std::array<std::size_t, 1> kept{
        static_cast<std::size_t>(hunted - turn.view.birds.data())};
    return {room.begin(), std::ranges::set_union(nearest, kept, room.begin()).out};
}

}  // namespace

AgentId choose_prey(const Turn& turn, bool in_pack) {
    const std::span<const Sighting> birds = turn.view.birds;
    std::array<std::size_t, most_prey + 1> room{};
    const std::span<const std::size_t> slots = possible_prey(turn, room);
    const auto is_own = [&](std::size_t slot) {
        return turn.survey.in_cell_of(turn.self(), birds[slot].position);
    };
    const bool keeps_to_cell = in_pack && std::ranges::any_of(slots, is_own);

    // The easiest few, easiest first.
    using Candidate = std::pair<Area, const Sighting*>;
    std::array<Candidate, longest_order + 1> easiest{};
    std::size_t count = 0;
    bool scattered = true;
    for (const std::size_t slot : slots) {
        if (keeps_to_cell && !is_own(slot)) continue;
        const bool straggles = !turn.survey.guardian_of(slot);
        scattered = scattered && straggles;
        easiest[count] = {difficulty_of(turn, birds[slot], straggles), &birds[slot]};
        const std::span listed = std::span(easiest).first(count + 1);
        sort_by(listed, [](const Candidate& candidate) { return candidate.first; });
        count = std::min(count + 1, longest_order);
    }
    if (count == 0) return none;
    if (!scattered || (in_pack && !keeps_to_cell)) return easiest[0].second->id;

    std::array<const Sighting*, longest_order> chicks{};
    for (std::size_t i = 0; i < count; ++i) chicks[i] = easiest[i].second;
    return quickest_order(turn.map(), turn.self(), {chicks.data(), count}, slack_of(turn.rules),
                          discount_of(turn))
        .first;
}

}  // namespace ringfall::pursuit
