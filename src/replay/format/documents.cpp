#include "replay/format/documents.hpp"

#include <algorithm>
#include <charconv>

#include "engine/state/record.hpp"
#include "io/json_text.hpp"
#include "replay/fault.hpp"

namespace ringfall {
namespace {

constexpr std::size_t max_layouts = 256;
constexpr std::size_t max_table_fields = 1024;

std::int32_t whole_in(const Json& json, std::int64_t low, std::int64_t high) {
    if (!json.is_number_integer() || json < low || json > high) {
        fail("found {}; allowed: {} to {}", describe(json), low, high);
    }
    return json.get<std::int32_t>();
}

std::uint64_t unsigned_in(const Json& json, int base) {
    const auto text = json.get<std::string>();
    const char* const end = text.data() + text.size();
    std::uint64_t value = 0;
    if (std::from_chars(text.data(), end, value, base) != std::from_chars_result{end, {}}) {
        fail("found {}; allowed: a 64-bit number", describe(json));
    }
    return value;
}

const Json::array_t& list_in(const Json& json, std::size_t fewest, std::size_t most) {
    if (!json.is_array() || json.size() < fewest || json.size() > most) {
        fail("found {}; allowed: a list of {} to {}", describe(json), fewest, most);
    }
    return json.get_ref<const Json::array_t&>();
}

Json layouts_json(const std::vector<Layout>& layouts) {
    Json list = Json::array();
    for (const Layout& layout : layouts) {
        Json entry{{"name", layout.name}};
        if (layout.quiet) entry["quiet"] = true;
        if (layout.first_id != 0) entry["first_id"] = layout.first_id;
        Json& fields = entry["fields"] = Json::array();
        for (const Field& field : layout.fields) {
            fields.push_back(
                {{"name", field.name}, {"unit", unit_names[static_cast<int>(field.unit)]}});
            if (field.unit == Unit::label) fields.back()["labels"] = field.labels;
        }
        list.push_back(std::move(entry));
    }
    return list;
}

Field read_field(const Json& json, const Schema& schema) {
    Field field{json.at("name").get<std::string>()};
    const auto* const unit = std::ranges::find(unit_names, json.at("unit").get<std::string>());
    if (unit != unit_names.end()) field.unit = static_cast<Unit>(unit - unit_names.data());
    if (field.unit != Unit::label) return field;
    field.labels = json.at("labels").get<std::string>();
    if (!schema.labels.contains(field.labels)) fail("no labels are named {}", field.labels);
    return field;
}

std::vector<Layout> read_layouts(const Json& json, std::size_t fewest_fields,
                                 std::size_t most_fields, const Schema& schema) {
    std::vector<Layout> layouts;
    for (const Json& entry : list_in(json, 0, max_layouts)) {
        Layout layout{.name = entry.at("name").get<std::string>(),
                      .quiet = entry.value("quiet", false),
                      .first_id = whole_in(entry.value("first_id", Json(0)), -1024, 0)};
        if (index_named(layouts, layout.name)) fail("{} is declared twice", layout.name);
        for (const Json& field : list_in(entry.at("fields"), fewest_fields, most_fields)) {
            layout.fields.push_back(read_field(field, schema));
        }
        layouts.push_back(std::move(layout));
    }
    return layouts;
}

Schema read_schema(const Json& json) {
    Schema schema{.length_unit = json.at("length_unit").get<std::string>()};
    for (const auto& list : json.at("labels").items()) {
        schema.labels[list.key()] = list.value().get<std::vector<std::string>>();
    }
    constexpr std::size_t record_fields = Record{}.values.size();
    schema.tables = read_layouts(json.at("tables"), 1, max_table_fields, schema);
    schema.commands = read_layouts(json.at("commands"), 0, record_fields, schema);
    schema.events = read_layouts(json.at("events"), 0, record_fields, schema);
    // Hashes of nothing would always match.
    if (schema.tables.empty() || !index_named(schema.tables[0].fields, "tick")) {
        fail("the state has no tick");
    }
    return schema;
}

// A file holds its rules revision once, beside the scenarios. In memory, each scenario has it.
Json without_revision(Json scenario) {
    scenario.erase("rules_revision");
    return scenario;
}

Json scenario_in(const Json& json, std::int32_t rules_revision) {
    Json scenario = json.at("scenario");
    // With "extends", or a map file and no LAND chunk, a replay would read other files.
    if (!scenario.is_object() || scenario.contains("extends")) fail("the scenario is not resolved");
    scenario["rules_revision"] = std::max(rules_revision, 1);
    return scenario;
}

Header read_header(const Json& json) {
    const std::int32_t revision = whole_in(json.at("rules_revision"), 0, INT32_MAX);
    Header header{.mode = json.at("mode").get<std::string>(),
                  .rules_revision = revision,
                  .bots_revision = whole_in(json.at("bots_revision"), 0, INT32_MAX),
                  .build = json.at("build").get<std::string>(),
                  .seed = unsigned_in(json.at("seed"), 10),
                  .tick_rate = whole_in(json.at("tick_rate"), 1, max_tick_rate),
                  .scenario = scenario_in(json, revision),
                  .map_hash = unsigned_in(json.at("map_hash"), 16),
                  .schema = read_schema(json.at("schema"))};
    const std::size_t agents = header.schema.labels["agent"].size();
    for (const Json& team : list_in(json.at("teams"), agents, agents)) {
        header.teams.push_back(whole_in(team, 0, std::ssize(header.schema.labels["team"]) - 1));
    }
    for (const Json& fork : list_in(json.at("forks"), 0, max_forks)) {
        const Tick earliest = header.forks.empty() ? 0 : header.forks.back().tick;
        header.forks.push_back({.tick = whole_in(fork.at("tick"), earliest, INT32_MAX),
                                .scenario = scenario_in(fork, revision),
                                .parent = unsigned_in(fork.at("parent"), 16)});
        if (!fork.at("seed").is_null()) header.forks.back().seed = unsigned_in(fork["seed"], 10);
    }
    return header;
}

AgentSummary read_summary(const Json& json) {
    const auto cell = [&json](std::size_t i) { return whole_in(json.at(i), INT32_MIN, INT32_MAX); };
    const auto cause = static_cast<Cause>(whole_in(json.at(5), none, std::ssize(cause_names) - 1));
    return {{cell(0), cell(1)}, cell(2), cell(3), cell(4), cause};
}

template <class Read>
auto read_document(std::string_view title, std::string_view content, Read read) {
    try {
        return read(parse_json_text(content));
    } catch (const ReplayError&) {
        throw;
    } catch (const Error& error) {
        fail(Fault::corrupt, "the {} is not valid: {}", title, error.what());
    } catch (const Json::exception& error) {
        fail(Fault::corrupt, "the {} is not valid: {}", title, error.what());
    }
}

}  // namespace

Json header_json(const Header& header) {
    Json forks = Json::array();
    for (const Fork& fork : header.forks) {
        forks.push_back({{"tick", fork.tick},
                         {"seed", fork.seed ? Json(std::to_string(*fork.seed)) : Json()},
                         {"parent", to_hex(fork.parent)},
                         {"scenario", without_revision(fork.scenario)}});
    }
    Json labels = Json::object();
    for (const auto& [name, list] : header.schema.labels) labels[name] = list;
    return {{"format", replay_format},
            {"mode", header.mode},
            {"rules_revision", header.rules_revision},
            {"bots_revision", header.bots_revision},
            {"build", header.build},
            {"seed", std::to_string(header.seed)},
            {"tick_rate", header.tick_rate},
            {"map_hash", to_hex(header.map_hash)},
            {"scenario", without_revision(header.scenario)},
            {"forks", forks},
            {"teams", header.teams},
            {"schema",
             {{"tables", layouts_json(header.schema.tables)},
              {"commands", layouts_json(header.schema.commands)},
              {"events", layouts_json(header.schema.events)},
              {"labels", labels},
              {"length_unit", header.schema.length_unit}}}};
}

std::string encode_header(const Header& header) {
    std::string text = to_line(header_json(header));
    try {
        check_json_limits(text);
    } catch (const Error& error) {
        fail("the scenario and its forks are too large for a replay's header: {}", error.what());
    }
    return text;
}

Header decode_header(std::string_view content) {
    return read_document("header", content, [](const Json& json) {
        if (const int format = whole_in(json.at("format"), 1, INT32_MAX); format > replay_format) {
            fail(Fault::too_new,
                 "found replay format {}, written by Ringfall {}; this build reads up to format {}",
                 format, json.value("build", "of a later version"), replay_format);
        }
        return read_header(json);
    });
}

std::string encode_result(const MatchResult& result) {
    Json agents = Json::array();
    for (const AgentSummary& agent : result.agents) {
        agents.push_back({agent.position.x, agent.position.y, agent.radius, agent.kills,
                          agent.death_tick, static_cast<int>(agent.death_cause)});
    }
    return to_line({{"ticks", result.ticks},
                    {"outcome", static_cast<int>(result.outcome)},
                    {"winner", result.winner},
                    {"hash", to_hex(result.hash)},
                    {"agent_ticks", result.agent_ticks},
                    {"agents", agents}});
}

MatchResult decode_result(std::string_view content, const Header& header) {
    return read_document("result", content, [&header](const Json& json) {
        const int outcome = whole_in(json.at("outcome"), 1, std::ssize(outcome_names) - 1);
        const auto teams = std::ssize(header.schema.labels.at("team"));
        if (!json.at("agent_ticks").is_number_integer()) fail("agent_ticks is not a count");
        MatchResult result{.seed = header.last_seed(),
                           .ticks = whole_in(json.at("ticks"), 0, INT32_MAX),
                           .outcome = static_cast<Outcome>(outcome),
                           .winner = whole_in(json.at("winner"), none, teams - 1),
                           .hash = unsigned_in(json.at("hash"), 16),
                           .agent_ticks = json["agent_ticks"].get<std::int64_t>()};
        const std::size_t agents = header.teams.size();
        for (const Json& agent : list_in(json.at("agents"), agents, agents)) {
            result.agents.push_back(read_summary(agent));
        }
        return result;
    });
}

}  // namespace ringfall
