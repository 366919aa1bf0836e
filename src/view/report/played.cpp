#include "view/report/played.hpp"

#include "io/text.hpp"
#include "replay/diff/json_changes.hpp"
#include "scenario/document.hpp"

namespace ringfall::report {
namespace {

// A store's text may be damaged, and then has nothing to show.
Json scenario_json(const lab::Origin& origin) {
    const Json json = try_parse_json(origin.scenario);
    return json.is_object() ? json : Json::object();
}

std::string value_text(const Json* value) {
    if (value == nullptr || value->is_null()) return "unset";
    return value->is_string() ? value->get<std::string>() : to_line(*value);
}

std::string game_text(const lab::Origin& origin) {
    if (!origin.simulated) return "Real matches, imported into " + origin.name;
    const Json scenario = scenario_json(origin);
    std::int64_t agents = 0;
    for (const Json& group : scenario.value("agents", Json::array())) {
        const Json* count = find_path(group, "count");
        agents += count != nullptr && count->is_number() ? count->get<std::int64_t>() : 1;
    }
    const std::string team_size = value_text(find_path(scenario, "team_size"));
    return fmt::format("{} with {} agent{}{}, on {:g} by {}; rules revision {}, bots revision {}",
                       value_text(find_path(scenario, "mode")), agents, agents == 1 ? "" : "s",
                       team_size == "1" ? "" : " in teams of " + team_size, origin.extent.size.x,
                       to_text(origin.extent.size.y, origin.lengths), origin.rules_revision,
                       origin.bots_revision);
}

// With `hashes`, each file's is put after its name.
std::string program_text(const lab::Programs& programs, const std::string& bot, bool hashes) {
    if (!programs.contains(bot)) return "none recorded";
    std::string text;
    for (const lab::ProgramWord& word : programs.at(bot)) {
        text += (text.empty() ? "" : " ") + word.text;
        if (hashes && !word.file_hash.empty()) text += " (contents " + word.file_hash + ")";
    }
    return text;
}

void add_programs(Played& played, const lab::Origin& origin, const std::string& label) {
    for (const auto& [bot, words] : origin.programs)
        played.facts.push_back({label, bot + " is " + program_text(origin.programs, bot, false)});
}

std::string seeds_text(const lab::Summary& summary) {
    const lab::SeedRange seeds = *summary.seeds;
    if (seeds.last - seeds.first == static_cast<Seed>(summary.matches - 1)) return to_text(seeds);
    return fmt::format("{} of {}", summary.matches, to_text(seeds));
}

}  // namespace

Played played_of(const lab::Origin& origin) {
    constexpr std::size_t longest_scenario = 200'000;  // bytes; a drawn map can be far longer
    if (origin.simulated && origin.scenario.empty()) return {};
    Played played{{{"Game", game_text(origin)}}};
    add_programs(played, origin, "Bot");
    if (origin.simulated && origin.scenario.size() <= longest_scenario)
        played.scenario = to_pretty(scenario_json(origin));
    return played;
}

Played played_of(const lab::Summary& summary) {
    Played played = played_of(summary.origin);
    if (summary.seeds) {
        played.facts.push_back({"Seeds", fmt::format("{}, with the digest {}", seeds_text(summary),
                                                     to_hex(summary.digest))});
    }
    add_window(played, summary.options);
    return played;
}

Played played_of(const lab::Summary& a, const lab::Summary& b) {
    Played played;
    for (const auto& [label, side] : {std::pair("A", &a), std::pair("B", &b)}) {
        const lab::Origin& origin = side->origin;
        std::string text = origin.simulated ? origin.name + ": " : "";
        text += game_text(origin) + ". " + headline(*side);
        if (side->seeds) text += ", on the seeds " + seeds_text(*side);
        played.facts.push_back({label, text + "."});
        add_programs(played, origin, fmt::format("{}'s bot", label));
    }
    add_window(played, a.options);
    return played;
}

void add_window(Played& played, const lab::SummaryOptions& options) {
    if (!options.window) return;
    played.facts.push_back(
        {"Window", fmt::format("{}: \"in window\" is the share of matches that end then, other "
                               "than by a timeout",
                               window_text(*options.window))});
}

TextTable differences_table(const lab::Origin& a, const lab::Origin& b) {
    TextTable table{{"", "A", "B"}};
    if (!a.simulated || !b.simulated) return table;
    const auto add = [&](std::string name, std::string in_a, std::string in_b) {
        if (in_a != in_b) table.push_back({std::move(name), std::move(in_a), std::move(in_b)});
    };
    for (const JsonChange& change : lab::scenario_changes(a, b))
        add(change.path, value_text(&change.a), value_text(&change.b));
    add("rules revision", a.rules_revision, b.rules_revision);
    add("bots revision", a.bots_revision, b.bots_revision);
    if (a.map_hash != b.map_hash) {
        add("map.file", value_text(find_path(scenario_json(a), "map.file")),
            value_text(find_path(scenario_json(b), "map.file")));
        add("the map's contents", a.map_hash, b.map_hash);
    }
    lab::Programs all = a.programs;
    all.insert(b.programs.begin(), b.programs.end());
    for (const auto& [bot, words] : all) {
        add("the program of " + bot, program_text(a.programs, bot, true),
            program_text(b.programs, bot, true));
    }
    return table;
}

std::string comparison_title(const lab::Origin& a, const lab::Origin& b) {
    constexpr std::size_t longest_values = 40;
    if (a.name != b.name || !a.simulated) return a.name + " against " + b.name;
    const TextTable table = differences_table(a, b);
    if (table.size() == 1) return a.name + " against itself";
    const std::vector<std::string>& first = table[1];
    const std::string values = fmt::format(" {} against {}", first[1], first[2]);
    return fmt::format("{}: {}{}{}", a.name, first[0],
                       values.size() <= longest_values ? values : " changed",
                       table.size() > 2 ? fmt::format(", and {} more", table.size() - 2) : "");
}

}  // namespace ringfall::report
