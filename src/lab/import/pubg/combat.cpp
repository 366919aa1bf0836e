#include "lab/import/pubg/combat.hpp"

#include <algorithm>
#include <set>

#include "lab/metrics/match/combat_log.hpp"
#include "lab/metrics/match/lobby.hpp"

namespace ringfall::lab {
namespace {

// Damage mostly calls the item "Item_Weapon_HK416_C" "WeapHK416_C".
std::string usual_gun_name(const std::string& item) {
    constexpr std::string_view prefix = "Item_Weapon_";
    return item.starts_with(prefix) ? "Weap" + item.substr(prefix.size()) : item;
}

}  // namespace

void PubgCombat::add_attack(double time, const std::string& item, Figure attack) {
    attacks_.push_back({.time = time, .item = item, .attack = attack});
}

void PubgCombat::add_pickup(double time, const std::string& item, const std::string& player) {
    pickups_.push_back({.time = time, .item = item, .player = player});
}

void PubgCombat::finish(MatchRecord& match, double start, double end) {
    const auto is_outside = [=](const auto& event) {
        return event.time < start || event.time > end;
    };
    std::erase_if(steps_, is_outside);
    std::erase_if(attacks_, is_outside);
    std::erase_if(pickups_, is_outside);
    std::ranges::stable_sort(steps_, {},
                             [](const Step& step) { return std::pair(step.time, step.kind); });
    count_guns(match);
    // A file that was stripped of its damage has deaths, and no fights to go with them.
    const bool has_hits = std::ranges::count(steps_, Step::Kind::hit, &Step::kind) > 0;
    if (has_hits || std::ranges::none_of(match.deaths, &Death::is_kill))
        follow_fights(match, start);
}

// Telemetry does not count pellets, so a shot is one bullet, which hits if any of it does.
void PubgCombat::count_guns(MatchRecord& match) const {
    std::map<double, std::string_view> gun_of_attack;
    for (const Step& step : steps_) {
        if (step.kind == Step::Kind::hit && step.attack && !step.gun.empty())
            gun_of_attack[*step.attack] = step.gun;
    }
    const auto has_hit = [&](const ItemEvent& shot) {
        return shot.attack && gun_of_attack.contains(*shot.attack);
    };
    std::map<std::string, std::string> gun_of_item;
    for (const ItemEvent& shot : attacks_) {
        if (has_hit(shot)) gun_of_item.try_emplace(shot.item, gun_of_attack[*shot.attack]);
    }
    const auto gun_of = [&](const ItemEvent& event) -> GunUse& {
        return match
            .guns[gun_of_item.try_emplace(event.item, usual_gun_name(event.item)).first->second];
    };
    for (const ItemEvent& shot : attacks_) {
        GunUse& gun = gun_of(shot);
        gun.bullets = gun.bullets.value_or(0) + 1;
        if (!gun_of_attack.empty()) gun.hits = gun.hits.value_or(0) + (has_hit(shot) ? 1 : 0);
    }
    std::set<std::pair<const GunUse*, std::string_view>> picked;
    for (const ItemEvent& pickup : pickups_) {
        GunUse& gun = gun_of(pickup);
        if (picked.emplace(&gun, pickup.player).second) gun.pickers = gun.pickers.value_or(0) + 1;
    }
    for (const Step& step : steps_) {
        if (!step.gun.empty()) match.guns.try_emplace(step.gun);
    }
    if (pickups_.empty()) return;
    for (auto& [name, gun] : match.guns) gun.pickers = gun.pickers.value_or(0);
}

void PubgCombat::follow_fights(MatchRecord& match, double start) const {
    const PlayerIndex index(match.players);
    CombatLog log(index.team_of_player());
    for (const Step& step : steps_) {
        const std::optional<std::size_t> victim = index.find(step.victim);
        if (!victim) continue;
        const Blow blow{std::round((step.time - start) * 1000) / 1000,
                        index.find(step.attacker).value_or(*victim), *victim, step.gun,
                        step.distance};
        if (step.kind == Step::Kind::hit) log.hit(blow);
        if (step.kind == Step::Kind::knockdown || step.kind == Step::Kind::death) {
            if (const Figure time = log.bring_down(blow))
                match.guns[step.gun].times_to_kill.push_back(*time);
        }
        if (step.kind == Step::Kind::revive || step.kind == Step::Kind::death)
            log.stand_up(*victim);
    }
    match.fights = log.fights();
}

}  // namespace ringfall::lab
