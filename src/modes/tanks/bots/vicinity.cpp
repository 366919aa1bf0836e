#include "modes/tanks/bots/vicinity.hpp"

namespace ringfall::tanks {
namespace {

template <class Row>
void copy_in_order(std::span<Neighbour> found, std::span<const Row> rows, std::vector<Row>& out) {
    std::ranges::stable_sort(found, {}, &Neighbour::index);
    out.clear();
    for (const Neighbour& neighbour : found) out.push_back(rows[neighbour.index]);
}

}  // namespace

Observation Vicinity::of(const Scenario& scenario, const Observation& field, const Tank& self,
                         const BulletsMinded& minded) {
    if (!is_crowd(field.tanks.size())) return field;
    find_tanks(scenario, field.tanks, self);
    find_bullets(scenario, field.bullets, self, minded);
    return {field.tick, tanks_, bullets_};
}

void Vicinity::find_tanks(const Scenario& scenario, std::span<const Tank> tanks, const Tank& self) {
    const auto team_at = [&](std::size_t slot) { return scenario.roster[tanks[slot].id].team; };
    if (!std::exchange(has_tanks_, true)) {
        tank_tree_.fill(tanks.size(), [&](std::size_t slot) {
            return BoxTree::Bounds{
                {tanks[slot].position, tanks[slot].position}, slot, team_at(slot)};
        });
    }
    const TeamId team = scenario.roster[self.id].team;
    std::size_t count = 0;
    const auto add_nearest = [&](bool mates) {
        const auto place_of = [&](std::size_t slot) {
            const bool counts = (team_at(slot) == team) == mates && tanks[slot].id != self.id;
            return counts ? std::optional(tanks[slot].position) : std::nullopt;
        };
        const auto may_count = [&](const BoxTree::Bounds& bounds) {
            return bounds.team == none || (bounds.team == team) == mates;
        };
        const std::span room = std::span(found_).subspan(count, most_tanks);
        count += tank_tree_.nearest(self.position, room, place_of, may_count).size();
    };
    found_.resize(2 * most_tanks);
    add_nearest(false);
    // To find a small team's members, the search would pass everyone else.
    if (const std::vector<AgentId>& members = scenario.teams[team].members;
        is_crowd(members.size())) {
        add_nearest(true);
    } else {
        for (const AgentId mate : members) {
            const auto at = std::ranges::lower_bound(tanks, mate, {}, &Tank::id);
            if (at != tanks.end() && at->id == mate && mate != self.id)
                found_[count++].index = at - tanks.begin();
        }
    }
    copy_in_order(std::span(found_).first(count), tanks, tanks_);
}

void Vicinity::find_bullets(const Scenario& scenario, std::span<const Bullet> bullets,
                            const Tank& self, const BulletsMinded& minded) {
    const Settings& rules = settings_of(scenario);
    const auto way_of = [&](std::size_t i, Tick ticks) {
        return box_around(flights_[i].position, flights_[i].after(ticks), bullets[i].radius);
    };
    // Longer ways serve as well, since each bullet that the tree offers is tested again.
    if (!bullet_ticks_ || *bullet_ticks_ < minded.ticks) {
        bullet_ticks_ = minded.ticks;
        flights_.clear();
        for (const Bullet& bullet : bullets)
            flights_.push_back(flight_of(bullet, scenario.tick_rate));
        bullet_tree_.fill(bullets.size(), [&](std::size_t i) {
            return BoxTree::Bounds{way_of(i, minded.ticks), i,
                                   team_spared_by(rules, scenario, bullets[i].shooter)};
        });
    }
    const Box near = box_around(self.position, self.position, std::min(minded.reach, max_map_side));
    const auto place_of = [&](std::size_t i) {
        const Box way = way_of(i, minded.ticks);
        const bool counts =
            may_hurt(rules, scenario, bullets[i].shooter, self.id) && gap_squared(near, way) == 0;
        return counts ? std::optional(way.nearest(self.position)) : std::nullopt;
    };
    const auto may_count = [&,
                            team = scenario.roster[self.id].team](const BoxTree::Bounds& bounds) {
        return bounds.team != team && gap_squared(near, bounds.box) == 0;
    };
    found_.resize(minded.most);
    copy_in_order(bullet_tree_.nearest(self.position, found_, place_of, may_count), bullets,
                  bullets_);
}

}  // namespace ringfall::tanks
