#include "modes/pursuit/bots/prey.hpp"

#include "core/sort.hpp"
#include "modes/pursuit/bots/breakthrough.hpp"
#include "modes/pursuit/bots/capture_order.hpp"
#include "modes/pursuit/chain.hpp"

namespace ringfall::pursuit {
namespace {

bool in_own_cell(const Turn& turn, Vec2 place) {
    return std::ranges::none_of(turn.view.birds, [&](const Sighting& bird) {
        return bird.role == Role::eagle && controls(bird, turn.self(), place);
    });
}

// The time to reach it, and more for as long as a hen would be there sooner.
Area difficulty_of(const Turn& turn, const Sighting& chick, bool straggles) {
    const Interception meeting =
        intercept(turn.map(), turn.self(), chick, slack_of(turn.rules), trust_in_plans);
    Area cost = meeting.way.time;
    if (const Sighting* hen = turn.nearest(Role::hen, meeting.point)) {
        const Seconds hers = time_to_close(*hen, turn.rules.wingspan / 2, meeting.point);
        cost += std::max(0, meeting.way.time - hers);
    }
    if (straggles) cost /= 2;
    return chick.id == turn.mind.prey ? cost * 4 / 5 : cost;
}

// The whole order counts only while the chicks keep their courses.
Doubt doubt_of(const Turn& turn) {
    std::int64_t headings = 0;
    for (const Sighting& bird : turn.view.birds)
        headings += bird.role == Role::chick ? bird.heading : 0;
    const bool steady = std::exchange(turn.mind.headings, headings) == headings;
    return steady ? Doubt{one, turn.mind.prey, seconds(1)}
                  : Doubt{percent(25), turn.mind.prey, seconds(3)};
}

}  // namespace

std::optional<std::size_t> guardian_of(const Turn& turn, std::size_t chick) {
    const std::vector<Sighting>& birds = turn.view.birds;
    std::size_t link = chick;
    while (birds[link].role == Role::chick) {
        const std::optional<std::size_t> leader = leader_of(birds, link);
        if (!leader ||
            !within(birds[link].position, birds[*leader].position, 2 * turn.rules.spacing))
            return std::nullopt;
        link = *leader;
    }
    return link;
}

AgentId choose_prey(const Turn& turn, bool in_pack) {
    const std::vector<Sighting>& birds = turn.view.birds;
    const auto is_own = [&](const Sighting& bird) {
        return bird.role == Role::chick && in_own_cell(turn, bird.position);
    };
    const bool keeps_to_cell = in_pack && std::ranges::any_of(birds, is_own);

    // The easiest few, easiest first.
    using Candidate = std::pair<Area, const Sighting*>;
    std::array<Candidate, longest_order + 1> easiest{};
    std::size_t count = 0;
    bool scattered = true;
    for (std::size_t slot = 0; slot < birds.size(); ++slot) {
        if (birds[slot].role != Role::chick || (keeps_to_cell && !is_own(birds[slot]))) continue;
        const bool straggles = !guardian_of(turn, slot);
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
                          doubt_of(turn))
        .first;
}

}  // namespace ringfall::pursuit
