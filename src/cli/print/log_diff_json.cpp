#include "cli/print/log_diff_json.hpp"

#include <cmath>

namespace ringfall::cli {
namespace {

using logs::Value;

// JSON has no NaN or infinity, so those are texts.
Json log_value_json(const Value& value) {
    switch (value.type) {
        case Value::Type::absent: return {};
        case Value::Type::flag: return value.integer != 0;
        case Value::Type::integer:
            if (value.integer < 0) return static_cast<std::int64_t>(value.integer);
            return static_cast<std::uint64_t>(value.integer);
        case Value::Type::real:
            if (std::isfinite(value.real)) return value.real;
            if (value.text.find('(') != std::string::npos) break;  // a NaN's payload
            return std::string(std::signbit(value.real) ? "-" : "") +
                   (std::isnan(value.real) ? "NaN" : "Infinity");
        case Value::Type::text: break;
    }
    return value.text;
}

Json optional_json(std::optional<std::int64_t> number) {
    return number ? Json(*number) : Json();
}

Json entity_json(std::string_view table, std::string_view id) {
    Json json;
    json["table"] = table.empty() ? Json() : Json(std::string(table));
    const Value number = logs::read_word(id);
    const bool whole = number.type == Value::Type::integer && id[0] != '+';
    json["id"] = whole ? log_value_json(number) : id.empty() ? Json() : Json(std::string(id));
    return json;
}

Json difference_json(const logs::Difference& difference, const logs::Columns& columns) {
    Json json = entity_json(difference.table, difference.id);
    json["field"] = difference.column ? columns.name(*difference.column) : "id";
    const Json id = json["id"];
    for (const std::size_t side : {0, 1}) {
        const std::string name = side == 0 ? "a" : "b";
        const bool has_row = difference.lines[side] != 0;
        json[name] = has_row && !difference.column ? id : log_value_json(difference.values[side]);
        json[name + "_line"] = has_row ? Json(difference.lines[side]) : Json();
    }
    if (const auto ulps = logs::ulps_between(difference.values[0], difference.values[1])) {
        json["ulps"] = ulps->as_doubles;
        if (ulps->as_floats) json["float32_ulps"] = *ulps->as_floats;
    }
    return json;
}

Json context_json(const logs::TickRows& rows, const logs::Columns& columns) {
    const logs::Row& row = rows.rows[0];
    Json json = entity_json(rows.table_of(row), rows.id_of(row));
    json["tick"] = rows.tick;
    Json& fields = json["fields"] = Json::object();
    for (const logs::Cell& cell : rows.cells_of(row))
        fields[columns.name(cell.column)] = log_value_json(rows.value_of(row, cell));
    return json;
}

Json log_json(const logs::LogComparison& comparison, std::size_t index) {
    const logs::LogSummary& log = comparison.logs[index];
    Json json;
    json["file"] = log.name;
    json["first_tick"] = log.first_tick;
    json["ticks"] = log.last_tick;
    json["rows"] = log.rows;
    json["cut"] = log.cut_line != 0;
    json["own_fields"] = comparison.own_columns[index];
    return json;
}

Json groups_json(const logs::LogComparison& comparison) {
    Json groups = Json::array();
    for (std::size_t group = 0; comparison.parting && group < comparison.logs.size(); ++group) {
        std::vector<std::string> names;
        for (std::size_t log = 0; log < comparison.logs.size(); ++log) {
            if (comparison.parting->groups[log] == group)
                names.push_back(comparison.logs[log].name);
        }
        if (!names.empty()) groups.push_back(names);
    }
    return groups;
}

}  // namespace

Json log_diff_json(const logs::LogComparison& comparison, const logs::Columns& columns) {
    static const logs::Parting no_parting{.exact_tick = true, .pair = {0, 1}};
    const logs::Parting& parting = comparison.parting ? *comparison.parting : no_parting;
    const Json tick = comparison.parting ? Json(parting.tick) : Json();
    Json json;
    json["identical"] = comparison.identical;
    json["tick"] = tick;
    json["exact_tick"] = parting.exact_tick;
    json["differences_tick"] = tick;
    json["exact"] = parting.exact_tick;
    json["difference_count"] = parting.differences.count;
    for (const char* list : {"differences", "context", "exact_commands", "header", "logs"})
        json[list] = Json::array();
    for (const logs::Difference& difference : parting.differences.listed)
        json["differences"].push_back(difference_json(difference, columns));
    for (const logs::TickRows& rows : parting.context)
        json["context"].push_back(context_json(rows, columns));
    for (std::size_t log = 0; log < comparison.logs.size(); ++log)
        json["logs"].push_back(log_json(comparison, log));
    for (const std::size_t side : {0, 1}) {
        const char* const name = side == 0 ? "a" : "b";
        json[name] = log_json(comparison, parting.pair[side]);
        json["only_in"][name] = comparison.own_columns[parting.pair[side]];
    }
    json["command"] = Json();
    json["event"] = Json();
    json["last_same_tick"] = optional_json(parting.last_same_tick);
    json["meets_again"] = optional_json(comparison.meets_again);
    json["compared_ticks"] = comparison.compared_ticks;
    json["groups"] = groups_json(comparison);
    json["odd_one_out"] =
        comparison.odd_one_out ? Json(comparison.logs[*comparison.odd_one_out].name) : Json();
    return json;
}

}  // namespace ringfall::cli
