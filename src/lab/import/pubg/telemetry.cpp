#include <set>

#include "core/error.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "lab/import/json_list.hpp"
#include "lab/import/pubg/combat.hpp"
#include "lab/import/pubg/pubg.hpp"
#include "lab/import/times.hpp"
#include "lab/import/values.hpp"
#include "lab/metrics/match/lobby.hpp"

namespace ringfall::lab {
namespace {

// Null wherever the parent is absent, null or no object, as attackers and killers often are.
const Json& member(const Json& parent, const char* key) {
    static const Json absent;
    return parent.contains(key) ? parent[key] : absent;
}

std::string word_at(const Json& parent, const char* key) {
    const Json& value = member(parent, key);
    if (value.is_number()) return plain_text(value);
    // The game's engine writes "None" for an empty id, but a player may be called that.
    if (!value.is_string() || (value == "None" && key != std::string_view("name"))) return "";
    return std::string(trimmed(value.get_ref<const std::string&>()));
}

Figure number_at(const Json& parent, const char* key) {
    constexpr double largest = 1e15;
    const Json& value = member(parent, key);
    if (value.is_null()) return std::nullopt;
    if (!value.is_number() || std::abs(value.get<double>()) > largest) {
        fail("{}: found {}; allowed: a number, without quotes", key, describe(value));
    }
    return value.get<double>();
}

Figure centimetres_at(const Json& parent, const char* key) {
    const Figure value = number_at(parent, key);
    return value ? *value / 100 : Figure();
}

std::optional<Position> location_of(const Json& location) {
    const Figure x = centimetres_at(location, "x");
    const Figure y = centimetres_at(location, "y");
    if (!x || !y || (*x == 0 && *y == 0)) return std::nullopt;
    return Position{*x, *y};
}

std::string cause_of_damage(const std::string& category) {
    constexpr std::pair<const char*, const char*> causes[] = {
        {"Damage_Gun", "gun"},        {"Damage_BlueZoneGrenade", "explosion"},
        {"Damage_BlueZone", "zone"},  {"Damage_Groggy", "bleed_out"},
        {"Damage_DBNO", "bleed_out"}, {"Damage_Explosion", "explosion"},
        {"Damage_Molotov", "fire"},   {"Damage_Melee", "melee"},
        {"Damage_Punch", "melee"},    {"Damage_Vehicle", "vehicle"}};
    for (const auto& [prefix, cause] : causes) {
        if (category.starts_with(prefix)) return cause;
    }
    return category.empty() ? "" : "other";
}

Figure distance_between(const Json& a, const Json& b) {
    const std::optional<Position> from = location_of(member(a, "location"));
    const std::optional<Position> to = location_of(member(b, "location"));
    return from && to ? std::hypot(to->x - from->x, to->y - from->y) : Figure();
}

// The named region that a character is in; empty in the countryside.
std::string zone_of(const Json& character) {
    const Json& regions = member(character, "zone");
    return regions.is_array() && !regions.empty() ? regions[0].get<std::string>() : "";
}

// Empty if the item is no gun.
std::string gun_item(const Json& item) {
    const std::string kind = word_at(item, "subCategory");
    return kind == "Main" || kind == "Handgun" ? word_at(item, "itemId") : "";
}

// Empty if the damage is not a gun's.
std::string gun_behind(const Json& damage) {
    const bool by_gun = cause_of_damage(word_at(damage, "damageTypeCategory")) == "gun";
    return by_gun ? word_at(damage, "damageCauserName") : "";
}

// The count that an event adds to, if it is what a simulated match would count too.
std::string_view tally_of(const std::string& type, const Json& event) {
    if (type == "LogPlayerMakeGroggy") return "knockdowns";
    if (type == "LogPlayerRevive") return "revives";
    if (type == "LogCarePackageSpawn") {
        // The others are small extra boxes, and what players call in.
        const std::string box = word_at(member(event, "itemPackage"), "itemPackageId");
        if (box.empty() || box.find("RedBox") != std::string::npos) return "airdrops";
    }
    if (type == "LogVehicleRide") {
        // Not the plane, a parachute, a mortar or an emergency pickup.
        const std::string vehicle = word_at(member(event, "vehicle"), "vehicleType");
        if (vehicle.empty() || vehicle.ends_with("Vehicle")) return "vehicle_rides";
    }
    return {};
}

// Events come roughly in order, so times stay absolute until all are read.
struct Telemetry {
    PubgMatch result;
    MatchRecord match{
        .counts = {{"airdrops", 0}, {"knockdowns", 0}, {"revives", 0}, {"vehicle_rides", 0}}};
    std::vector<std::pair<std::string_view, Figure>> tallies;  // with their times
    Figure start;
    Figure end;
    std::map<std::string, Player> players;
    std::set<std::pair<std::string, double>> entries;  // when a player came into the world
    std::map<int, Phase> phases;
    std::map<double, double> phase_changes;  // by phase
    PubgCombat combat;
    std::map<std::string, std::pair<std::string, double>> landings;  // by player: where and when
    std::vector<std::pair<std::string, double>> pickups;             // where and when

    void read(const Json& event) {
        const std::string type = word_at(event, "_T");
        const auto time = [&] {
            const Figure stamp = parse_timestamp(word_at(event, "_D"));
            if (!stamp) fail("{}: found the time \"{}\"", type, word_at(event, "_D"));
            return *stamp;
        };
        const Json& character = member(event, "character");
        if (type == "LogMatchDefinition") read_match_id(result, word_at(event, "MatchId"));
        if (type == "LogMatchStart") result.map = word_at(event, "mapName");
        if (type == "LogMatchStart") start = time();
        if (type == "LogMatchEnd") end = time();
        if (type == "LogMatchStart" || type == "LogMatchEnd")
            read_roster(event, type == "LogMatchEnd");
        if (type == "LogPlayerKill" || type == "LogPlayerKillV2") read_death(event, time());
        if (type == "LogPlayerTakeDamage") read_damage(event, time());
        if (type == "LogGameStatePeriodic") read_circle(event, time());
        if (type == "LogPhaseChange") {
            const double phase = number_at(event, "phase").value_or(0);
            double& first = phase_changes.try_emplace(phase, time()).first->second;
            first = std::min(first, time());
        }
        if (const std::string_view tally = tally_of(type, event); !tally.empty())
            tallies.emplace_back(tally, parse_timestamp(word_at(event, "_D")));
        if (type == "LogPlayerCreate" || type == "LogPlayerRedeploy" ||
            type == "LogParachuteLanding") {
            entries.emplace(word_at(character, "name"), time());
        }
        if (type == "LogPlayerPosition" && !landings.empty()) complete_landing(character, time());
        if (type == "LogParachuteLanding") read_landing(character, time());
        if (const Figure stamp = parse_timestamp(word_at(event, "_D")))
            read_combat(type, event, *stamp);
        if (type == "LogPlayerAttack") {
            const std::string weapon = word_at(member(event, "weapon"), "itemId");
            if (!weapon.empty())
                players[word_at(member(event, "attacker"), "name")].weapon = weapon;
        }
    }

    // A player's name is set once they are known to take part, and not only to wait in the lobby.
    Player& enrol(const Json& character) {
        Player& player = players[word_at(character, "name")];
        player.name = word_at(character, "name");
        player.team = word_at(character, "teamId");
        return player;
    }

    void read_roster(const Json& event, bool at_end) {
        for (const Json& entry : member(event, "characters")) {
            const Json& character = entry.contains("character") ? entry["character"] : entry;
            if (!at_end) enrol(character);
            if (!at_end || number_at(character, "ranking") != 1) continue;
            enrol(character).won = true;
            match.outcome = "win";
        }
    }

    void read_landing(const Json& character, double time) {
        Player& player = enrol(character);
        if (player.landing) return;
        player.landing = location_of(member(character, "location"));
        const std::string zone = zone_of(character);
        if (member(character, "zone").is_array())
            player.landing_name = zone.empty() ? "countryside" : zone;
        landings.try_emplace(player.name, zone, time);
    }

    // Some files name no region in a landing, but do in the position that is logged every 10 s.
    void complete_landing(const Json& character, double time) {
        const auto landing = landings.find(word_at(character, "name"));
        if (landing == landings.end()) return;
        auto& [zone, landed] = landing->second;
        if (zone.empty() && time >= landed && time <= landed + 11) zone = zone_of(character);
    }

    void read_combat(const std::string& type, const Json& event, double time) {
        using Kind = PubgCombat::Step::Kind;
        const auto add_step = [&](Kind kind) {
            const Json& victim = member(event, "victim");
            const Json& attacker = member(event, "attacker");
            combat.add({kind, time, word_at(victim, "name"), word_at(attacker, "name"),
                        gun_behind(event), distance_between(attacker, victim),
                        number_at(event, "attackId")});
        };
        if (type == "LogPlayerMakeGroggy") add_step(Kind::knockdown);
        if (type == "LogPlayerRevive") add_step(Kind::revive);
        if (type == "LogPlayerTakeDamage") {
            // These hurt over time, and a simulated match does not call that a hit either. A hit on
            // someone who is down is logged with no damage, and counts.
            const std::string cause = cause_of_damage(word_at(event, "damageTypeCategory"));
            if (cause != "zone" && cause != "fire" && cause != "bleed_out") add_step(Kind::hit);
        }
        if (type == "LogPlayerAttack") {
            const std::string gun = gun_item(member(event, "weapon"));
            if (!gun.empty()) combat.add_attack(time, gun, number_at(event, "attackId"));
        }
        // Taking from a crate or a body has events of its own, and this one too.
        if (type == "LogItemPickup") {
            const Json& character = member(event, "character");
            const std::string gun = gun_item(member(event, "item"));
            if (!gun.empty()) combat.add_pickup(time, gun, word_at(character, "name"));
            if (!zone_of(character).empty()) pickups.emplace_back(zone_of(character), time);
        }
    }

    // As in a simulated match, the cause, the weapon and the distance are those of the last blow.
    // The credit goes to the killer, who may have knocked the victim down long before.
    void read_death(const Json& event, double time) {
        const Json& victim = member(event, "victim");
        const Json& finish = event.contains("finishDamageInfo") ? event["finishDamageInfo"] : event;
        const Json& credit = event.contains("killerDamageInfo") ? event["killerDamageInfo"] : event;
        Death death{.time = time,
                    .player = word_at(victim, "name"),
                    .team = word_at(victim, "teamId"),
                    .cause = cause_of_damage(word_at(finish, "damageTypeCategory")),
                    .killer = word_at(member(event, "killer"), "name"),
                    .position = location_of(member(victim, "location"))};
        const Json& blow = death.cause.empty() || death.cause == "bleed_out" ? credit : finish;
        if (death.cause.empty())
            death.cause = cause_of_damage(word_at(credit, "damageTypeCategory"));
        if (death.killer.empty()) death.killer = word_at(member(event, "finisher"), "name");
        if (!death.killer.empty() && death.killer != death.player) {
            death.weapon = word_at(blow, "damageCauserName");
            if (centimetres_at(blow, "distance") >= 0.0)
                death.distance = centimetres_at(blow, "distance");
        }
        // Telemetry names whoever did it, so a blast, a crash or a fire without a name is nobody's.
        const bool needs_hand = death.cause == "gun" || death.cause == "melee";
        death.is_kill = counts_as_kill(death) && (!death.killer.empty() || needs_hand);
        combat.add({PubgCombat::Step::Kind::death, time, death.player, death.killer,
                    death.cause == "gun" ? death.weapon : ""});
        match.deaths.push_back(std::move(death));
    }

    void read_damage(const Json& event, double time) {
        const std::string attacker = word_at(member(event, "attacker"), "name");
        if (attacker.empty() || attacker == word_at(member(event, "victim"), "name")) return;
        // Punches in the lobby are logged too, and do no damage.
        if (number_at(event, "damage") == 0 || number_at(member(event, "common"), "isGame") == 0)
            return;
        match.first_fight = std::min(match.first_fight.value_or(time), time);
    }

    // The announced circle is sampled every 10 s. Radii only shrink, so they put circles in order.
    void read_circle(const Json& event, double time) {
        const Json& state = member(event, "gameState");
        const double radius = centimetres_at(state, "poisonGasWarningRadius").value_or(0);
        const std::optional<Position> center =
            location_of(member(state, "poisonGasWarningPosition"));
        if (radius <= 0 || radius > 1e5 || !center) return;
        Phase& phase =
            phases.try_emplace(-narrow(std::llround(radius * 100)), Phase{0, time, *center, radius})
                .first->second;
        phase.announced = std::min(phase.announced, time);
    }

    double since_start(double time) const { return std::round((time - *start) * 1000) / 1000; }

    void finish_deaths() {
        std::erase_if(match.deaths,
                      [&](const Death& death) { return death.time < *start || death.time > *end; });
        for (Death& death : match.deaths) {
            const auto entry = entries.upper_bound({death.player, death.time});
            if (entry != entries.end() && entry->first == death.player)
                death.returned = since_start(entry->second);
            death.time = since_start(death.time);
            players[death.player].name = death.player;
        }
        sort_deaths(match.deaths);
        infer_returns(match.deaths);
    }

    void finish_places() {
        std::vector<Landing> first_landings;
        for (std::size_t i = 0; i < match.players.size(); ++i) {
            const auto landing = landings.find(match.players[i].name);
            if (landing == landings.end()) continue;
            const auto& [zone, time] = landing->second;
            if (!zone.empty()) first_landings.push_back({i, zone, since_start(time)});
        }
        count_landings(match, first_landings);
        for (const auto& [zone, time] : pickups) {
            if (time >= *start && time <= *end) ++match.places[zone].pickups;
        }
    }

    PubgMatch finish() {
        if (!start || !end) {
            fail("found no {}; a match that is cut short would bias every figure",
                 start ? "LogMatchEnd" : "LogMatchStart");
        }
        match.duration = since_start(*end);
        if (match.duration < 0 || match.duration > max_match_seconds)
            fail("found a match of {} s", match.duration);
        match.name = fmt::format("{} {:.0f}", result.record.name, *start);
        if (match.first_fight) match.first_fight = std::max(0.0, since_start(*match.first_fight));
        finish_deaths();
        // Players ride and knock each other about in the lobby too.
        for (const auto& [name, time] : tallies) {
            if (!time || (*time >= *start && *time <= *end)) ++match.counts[std::string(name)];
        }
        for (auto [key, phase] : phases) {
            phase.number = narrow(std::ssize(match.phases)) + 1;
            // Newer files have an event for the very moment, a little before the first sample.
            const auto change = phase_changes.find(phase.number);
            if (change != phase_changes.end() && std::abs(phase.announced - change->second) < 11) {
                phase.announced = change->second;
            }
            phase.announced = std::max(0.0, since_start(phase.announced));
            match.phases.push_back(phase);
        }
        for (const auto& [name, player] : players) {
            if (!player.name.empty()) match.players.push_back(player);
        }
        if (!match.players.empty()) match.starters = std::ssize(match.players);
        add_standings(match);
        finish_places();
        combat.finish(match, *start, *end);
        result.record = std::move(match);
        return std::move(result);
    }
};

}  // namespace

PubgMatch read_pubg_telemetry(std::streambuf& events) {
    Telemetry telemetry;
    for_each_entry(events, [&telemetry](const Json& event) { telemetry.read(event); });
    return telemetry.finish();
}

}  // namespace ringfall::lab
