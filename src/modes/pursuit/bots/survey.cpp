#include "modes/pursuit/bots/survey.hpp"

#include "engine/state/match.hpp"
#include "modes/pursuit/bots/flying.hpp"
#include "modes/pursuit/chain.hpp"

namespace ringfall::pursuit {

void Survey::look(const Match& match) {
    scenario_ = &match.scenario();
    view_ = observe(match);
    prepared_ = {};
}

const BoxTree& Survey::tree_of(Role role) {
    const auto which = static_cast<std::size_t>(role);
    if (!std::exchange(prepared_.trees[which], true))
        trees_[which].fill_with_points(view_.slots_of(role).size(),
                                       [&](std::size_t i) { return bird_of(role, i).position; });
    return trees_[which];
}

const Sighting* Survey::nearest(Role role, Vec2 place) {
    if (view_.slots_of(role).empty()) return nullptr;
    const auto place_of = [&](std::size_t i) { return bird_of(role, i).position; };
    return &bird_of(role, tree_of(role).nearest(place, place_of).index);
}

std::span<const std::size_t> Survey::nearest(Role role, Vec2 place, std::size_t most) {
    const std::span<const std::size_t> slots = view_.slots_of(role);
    if (slots.size() <= most) return slots;
    neighbours_.resize(most);
    tree_of(role).nearest(
        place, neighbours_, [&](std::size_t i) { return bird_of(role, i).position; },
        [](const BoxTree::Bounds&) { return true; });
    nearest_slots_.clear();
    for (const Neighbour& neighbour : neighbours_) nearest_slots_.push_back(slots[neighbour.index]);
    std::ranges::stable_sort(nearest_slots_);
    return nearest_slots_;
}

Length Survey::clearance_soon(Vec2 place) {
    const auto place_of = [&](std::size_t i) {
        return place_after(*scenario_->map, bird_of(Role::eagle, i), seconds(1));
    };
    if (!std::exchange(prepared_.eagles_soon, true))
        eagles_soon_.fill_with_points(view_.slots_of(Role::eagle).size(), place_of);
    return narrow(square_root(eagles_soon_.nearest(place, place_of).distance_squared));
}

bool Survey::in_cell_of(const Sighting& eagle, Vec2 place) {
    if (!prepared_.top_eagle_speed) {
        Speed top = 0;
        for (const std::size_t slot : view_.slots_of(Role::eagle))
            top = std::max(top, view_.birds[slot].speed);
        prepared_.top_eagle_speed = top;
    }
    const Wide own =
        Wide{distance_squared(eagle.position, place)} * square(*prepared_.top_eagle_speed);
    bool taken = false;
    tree_of(Role::eagle)
        .search(
            {place, place},
            [&](const BoxTree::Bounds&, Area gap) {
                return !taken && Wide{gap} * square(eagle.speed) < own;
            },
            [&](std::size_t i) {
                taken = taken || controls(bird_of(Role::eagle, i), eagle, place);
            });
    return !taken;
}

std::span<const std::size_t> Survey::brood_of(std::size_t hen) const {
    const std::span<const std::size_t> hens = view_.slots_of(Role::hen);
    const std::span<const std::size_t> chicks = view_.slots_of(Role::chick);
    const auto first_after = [&](std::size_t slot) {
        return std::ranges::upper_bound(chicks, slot);
    };
    const auto next_hen = std::ranges::upper_bound(hens, hen);
    const std::span own(first_after(hen),
                        next_hen == hens.end() ? chicks.end() : first_after(*next_hen));
    return own.empty() ? std::span(chicks.begin(), first_after(hens.front())) : own;
}

std::optional<std::size_t> Survey::guardian_of(std::size_t chick) {
    if (std::exchange(prepared_.guardians, true)) return guardians_[chick];
    const std::span<const Sighting> birds = view_.birds;
    const Length longest_link = 2 * settings_of(*scenario_).spacing;
    guardians_.assign(birds.size(), std::nullopt);
    for (const std::size_t hen : view_.slots_of(Role::hen)) guardians_[hen] = hen;
    for (const std::size_t link : view_.slots_of(Role::chick)) {
        const std::optional<std::size_t> leader = leader_of(birds, link);
        if (leader && within(birds[link].position, birds[*leader].position, longest_link))
            guardians_[link] = guardians_[*leader];
    }
    return guardians_[chick];
}

std::int64_t Survey::sum_of_chick_headings() {
    if (!prepared_.chick_headings) {
        std::int64_t sum = 0;
        for (const std::size_t slot : view_.slots_of(Role::chick)) sum += view_.birds[slot].heading;
        prepared_.chick_headings = sum;
    }
    return *prepared_.chick_headings;
}

}  // namespace ringfall::pursuit
