#include "replay/header.hpp"

#include <filesystem>

namespace ringfall {

Seed Header::last_seed() const {
    Seed last = seed;
    for (const Fork& fork : forks) last = fork.seed.value_or(last);
    return last;
}

Header header_of(const Game& game, Seed seed) {
    Header header{.mode = std::string(game.mode->name),
                  .rules_revision = game.scenario.rules_revision,
                  .bots_revision = game.bot_config ? game.bot_config->revision() : 0,
                  .build = std::string(build_name()),
                  .seed = seed,
                  .tick_rate = game.scenario.tick_rate,
                  .scenario = portable_scenario(game, seed),
                  .map_hash = hash_of(game.level->map().layers()),
                  .schema = game.scenario.schema};
    for (const RosterEntry& entrant : game.scenario.roster) header.teams.push_back(entrant.team);
    return header;
}

Header header_in_this_build(const Header& recorded, const Game& game) {
    Header header = header_of(game, recorded.seed);
    header.scenario = recorded.scenario;
    header.forks = recorded.forks;
    if (!game.bot_config) header.bots_revision = recorded.bots_revision;
    return header;
}

Json portable_scenario(const Game& game, Seed seed) {
    Json scenario = game.resolved;
    scenario["seed"] = std::to_string(seed);
    rename_map_files(scenario, [](const std::string& file) {
        return std::filesystem::path(file).filename().string();
    });
    return scenario;
}

bool has_imported_map(const Json& scenario) {
    return std::ranges::any_of(
        map_file_keys, [&](std::string_view key) { return find_path(scenario, key) != nullptr; });
}

std::vector<std::string> winner_names(const Header& header, const MatchResult& result) {
    std::vector<std::string> names;
    for (std::size_t agent = 0; agent < header.teams.size(); ++agent) {
        if (header.teams[agent] != result.winner) continue;
        names.push_back(header.schema.labels.at("agent")[agent]);
    }
    return names;
}

}  // namespace ringfall
