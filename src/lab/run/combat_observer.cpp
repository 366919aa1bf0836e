#include "lab/run/combat_observer.hpp"

#include <algorithm>
#include <set>

#include "engine/state/match.hpp"

namespace ringfall::lab {

CombatObserver::CombatObserver(const Scenario& scenario, std::span<const EventKind> kinds) {
    const std::vector<GunSpec> specs = scenario.rules->guns();
    for (const GunSpec& spec : specs) guns_.push_back({spec});
    for (const EventKind& kind : kinds) {
        if (kind.role == EventKind::Role::hit && kind.agent && kind.other) reports_hits_ = true;
        for (const std::string& label : kind.item_names) {
            if (const auto gun = index_named(specs, label)) gun_of_label_[&label] = *gun;
        }
    }
    for (const RosterEntry& entrant : scenario.roster) team_of_agent_.push_back(entrant.team);
    log_ = CombatLog(team_of_agent_);
}

CombatObserver::Gun* CombatObserver::gun_in(const EventKind& kind, const Event& event) {
    const auto found = gun_of_label_.find(kind.item_in(event));
    return found == gun_of_label_.end() ? nullptr : &guns_[found->second];
}

void CombatObserver::note(const EventKind& kind, const Event& event, const Match& match,
                          double time) {
    const AgentId agent = value_at(event, kind.agent);
    if (agent == none || !reports_hits_) return;
    const AgentId other = value_at(event, kind.other);
    Gun* gun = gun_in(kind, event);
    // What nobody did counts as the victim's own doing, which starts no fight.
    Blow blow{time, static_cast<std::size_t>(other == none ? agent : other),
              static_cast<std::size_t>(agent)};
    if (gun != nullptr) blow.gun = gun->spec.name;

    switch (kind.role) {
        case EventKind::Role::shoot:
            if (gun != nullptr) ++gun->shots;
            break;
        case EventKind::Role::pickup:
            if (gun != nullptr) gun->pickers.push_back(agent);
            break;
        case EventKind::Role::hit:
            if (other == none) break;
            if (gun != nullptr) ++gun->hits;
            blow.distance =
                in_metres(distance(match.summary(other).position, match.summary(agent).position));
            log_.hit(blow);
            break;
        case EventKind::Role::knockdown:
        case EventKind::Role::kill:
            if (const Figure taken = log_.bring_down(blow); taken && gun != nullptr)
                gun->times_to_kill.push_back(*taken);
            if (kind.role == EventKind::Role::kill) log_.stand_up(blow.victim);
            break;
        case EventKind::Role::revive: log_.stand_up(blow.victim); break;
        default: break;
    }
}

void CombatObserver::finish(MatchRecord& record) {
    if (!reports_hits_) return;
    record.fights = log_.fights();
    log_ = CombatLog(team_of_agent_);
    for (Gun& gun : guns_) {
        record.guns[gun.spec.name] = {
            .pickers = std::ssize(std::set(gun.pickers.begin(), gun.pickers.end())),
            .bullets = gun.shots * gun.spec.bullets_per_shot,
            .hits = gun.hits,
            .times_to_kill = std::move(gun.times_to_kill)};
        gun = {gun.spec};
    }
}

}  // namespace ringfall::lab
