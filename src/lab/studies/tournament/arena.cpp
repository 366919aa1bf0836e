#include "lab/studies/tournament/arena.hpp"

#include <set>

#include "io/json_text.hpp"
#include "io/text.hpp"
#include "play/games.hpp"
#include "scenario/seating.hpp"

namespace ringfall::lab {
namespace {

// Frees the seats that the scenario itself gives to a program.
void unseat_program(Json& scenario, const std::string& name) {
    if (find_path(scenario, "bots.external") != nullptr && scenario["bots"]["external"].is_object())
        scenario["bots"]["external"].erase(name);
    if (!scenario.contains("agents")) return;
    for (Json& entry : scenario["agents"]) {
        if (entry.contains("bot") && bot_named_in(entry["bot"]) == name) entry.erase("bot");
    }
}

}  // namespace

Contestant parse_contestant(const std::string& text) {
    const std::size_t sign = text.starts_with('{') ? std::string::npos : text.find('=');
    const std::string bot = sign == std::string::npos ? text : text.substr(sign + 1);
    if (sign == 0 || bot.empty()) {
        fail(R"(--player: found "{}"; allowed: a bot's name, or NAME=BOT, as in )"
             R"('mine={{"name": "policy", "file": "eagle.json"}}')",
             text);
    }
    try {
        return {text.substr(0, sign), bot.starts_with('{') ? parse_json_text(bot) : Json(bot)};
    } catch (const Error& error) {
        fail("--player {}: {}", text, error.what());
    }
}

Arena::Arena(Document document, std::span<const Contestant> players,
             std::span<const std::string> seats)
    : document_(std::move(document)) {
    for (const Contestant& player : players) {
        auto program = document_.external_bots.extract(bot_named_in(player.bot));
        if (!program) continue;
        unseat_program(document_.json, program.key());
        programs_.insert(std::move(program));
    }
    base_ = build_game(document_);
    if (scenario().teams.size() < 2)
        fail("{}: found one team; a tournament needs two or more", document_.name);
    deal_sides(open_seats(seats));
    // The seats of the remaining programs are settled, so they no longer depend on entries' names.
    if (const Json* external = find_path(base_->resolved, "bots.external"))
        document_.json["bots"]["external"] = *external;
}

std::vector<AgentId> Arena::open_seats(std::span<const std::string> names) const {
    const auto is_called = [&](AgentId id, const std::string& name) {
        const RosterEntry& agent = scenario().roster[id];
        return agent.name == name || scenario().groups[agent.group].name == name ||
               scenario().teams[agent.team].name == name;
    };
    const std::vector<AgentId>& free = base_->seating.built_in_seats;
    if (free.empty())
        fail("found no seat for a player: every agent is driven by a --bot that is not a --player");
    if (names.empty()) return free;
    std::set<AgentId> open;
    for (const std::string& name : names) {
        const auto is_meant = [&](AgentId id) { return is_called(id, name); };
        if (std::ranges::none_of(free, is_meant)) {
            fail(
                "--seat: found \"{}\"; allowed: an agent such as {}, an entry, or a team such as "
                "{}",
                name, scenario().roster[free.front()].name,
                scenario().teams[scenario().roster[free.front()].team].name);
        }
        std::ranges::copy_if(free, std::inserter(open, open.end()), is_meant);
    }
    return {open.begin(), open.end()};
}

// The teams that have an open seat go to the sides in turn. If only one has, it meets all others.
void Arena::deal_sides(std::span<const AgentId> open) {
    const Scenario& rules = scenario();
    std::map<TeamId, std::size_t> side_of;
    for (const AgentId id : open) {
        const std::size_t next = side_of.size() % 2;
        sides_[side_of.emplace(rules.roster[id].team, next).first->second].open_seats.push_back(id);
    }
    if (side_of.size() == 1) {
        for (TeamId team = 0; team < std::ssize(rules.teams); ++team) side_of.emplace(team, 1);
    }
    std::array<int, 2> teams{};
    for (const auto& [team, index] : side_of) {
        Side& side = sides_[index];
        if (++teams[index] == 1) side.name = rules.teams[team].name;
        const std::vector<AgentId>& members = rules.teams[team].members;
        side.agents.insert(side.agents.end(), members.begin(), members.end());
    }
    for (std::size_t index = 0; index < sides_.size(); ++index) {
        if (teams[index] > 1) sides_[index].name += fmt::format(" and {} more", teams[index] - 1);
    }
}

void Arena::find_seats(Contestant& player) const {
    std::map<std::size_t, BotsByAgent> by_entry;
    BotsByAgent all;
    for (const Side& side : sides_) {
        for (const AgentId id : side.open_seats)
            all[id] = by_entry[scenario().roster[id].group][id] = player.bot;
    }
    std::optional<std::string> first_refusal;
    const auto can_play = [&](const BotsByAgent& bots) {
        try {
            return game_with(bots, "--player " + player.name) != nullptr;
        } catch (const Error& error) {
            if (!first_refusal) first_refusal = error.what();
            return false;
        }
    };
    if (!can_play(all)) {
        std::erase_if(by_entry, [&](const auto& entry) { return !can_play(entry.second); });
        if (by_entry.empty()) fail("{}", *first_refusal);
    }
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        std::ranges::copy_if(
            sides_[side].open_seats, std::back_inserter(player.seats[side]),
            [&](AgentId id) { return by_entry.contains(scenario().roster[id].group); });
    }
}

GamePtr Arena::game(const Contestant& first, const Contestant& second) const {
    BotsByAgent bots;
    for (const AgentId id : first.seats[0]) bots[id] = first.bot;
    for (const AgentId id : second.seats[1]) bots[id] = second.bot;
    return game_with(bots, fmt::format("{} against {}", first.name, second.name));
}

// A bot belongs to an entry of "agents", so an entry whose agents now differ is split into one for
// each. Their names, teams and order stay.
GamePtr Arena::game_with(const BotsByAgent& bots, const std::string& origin) const {
    const auto bot_of = [&](AgentId id) { return bots.contains(id) ? bots.at(id) : Json(); };
    Document document = document_;
    Json entries = Json::array();
    const auto add = [&](Json entry, const Json& bot) {
        if (!bot.is_null()) entry["bot"] = bot;
        if (const auto program = programs_.find(bot_named_in(bot)); program != programs_.end())
            document.external_bots.insert(*program);
        entries.push_back(std::move(entry));
    };
    AgentId first = 0;
    for (std::size_t group = 0; group < scenario().groups.size(); ++group) {
        Json entry = document_.json.at("agents").at(group);
        const AgentId end = first + scenario().groups[group].count;
        bool alike = true;
        for (AgentId id = first; id < end; ++id) alike = alike && bot_of(id) == bot_of(first);
        if (alike) add(entry, first < end ? bot_of(first) : Json());
        for (AgentId id = first; id < end && !alike; ++id) {
            entry["name"] = scenario().roster[id].name;
            entry["count"] = 1;
            add(entry, bot_of(id));
        }
        first = end;
    }
    document.json["agents"] = std::move(entries);
    document.origins.push_back({.name = origin, .set_path = "agents"});
    return build_game(document, base_->level);
}

}  // namespace ringfall::lab
