#include "replay/describe.hpp"

#include <fmt/format.h>

#include "core/angle.hpp"
#include "io/text.hpp"

namespace ringfall {
namespace {

std::string plain_text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : to_line(value);
}

// A marker is the one point that can be absent. The units of released replays cannot say so.
bool is_absent_point(std::int32_t value, const Field& field) {
    return value == none && field.name.starts_with("marker.");
}

}  // namespace

Json value_json(std::int32_t value, const Field& field, const Schema& schema) {
    if (is_absent_point(value, field)) return {};
    switch (field.unit) {
        case Unit::count: break;
        case Unit::id:
        case Unit::tick: return value == none ? Json() : Json(value);
        case Unit::flag: return value == 0 || value == 1 ? Json(value == 1) : Json(value);
        case Unit::bits: return static_cast<std::uint32_t>(value);
        case Unit::length:
        case Unit::speed:
        case Unit::health:
        case Unit::decimal: return decimal_json(value);
        case Unit::angle:
            return decimal_json(divide_rounded(std::int64_t{value} * 360 * one, full_turn));
        case Unit::label: {
            if (value == none) return {};
            const auto list = schema.labels.find(field.labels);
            if (list == schema.labels.end()) break;
            if (value >= 0 && value < std::ssize(list->second)) return list->second[value];
        }
    }
    return value;
}

std::string with_unit(const std::string& length, const Schema& schema, std::string_view suffix) {
    if (schema.length_unit.empty()) return length;
    return fmt::format("{} {}{}", length, schema.length_unit, suffix);
}

std::string value_text(std::int32_t value, const Field& field, const Schema& schema) {
    const Json json = value_json(value, field, schema);
    if (json.is_null()) return "none";
    const std::string text = plain_text(json);
    if (field.unit == Unit::length) return with_unit(text, schema);
    if (field.unit == Unit::speed) return with_unit(text, schema, "/s");
    return field.unit == Unit::angle ? text + " degrees" : text;
}

Json row_json(std::span<const std::int32_t> row, const Layout& layout, const Schema& schema) {
    Json object = Json::object();
    for (std::size_t i = 0; i < layout.fields.size(); ++i) {
        const std::string& name = layout.fields[i].name;
        Json value = value_json(row[i], layout.fields[i], schema);
        if (name.ends_with(".x") || name.ends_with(".y") || name.ends_with(".z")) {
            Json& point = object[name.substr(0, name.size() - 2)];
            if (is_absent_point(row[i], layout.fields[i])) continue;
            if (!point.is_array()) point = Json::array();
            point.push_back(std::move(value));
        } else {
            object[name] = std::move(value);
        }
    }
    return object;
}

Json state_json(const Snapshot& state, const Schema& schema) {
    Json tables = Json::object();
    for (std::size_t i = 0; i < state.size(); ++i) {
        const Layout& layout = schema.tables[i];
        Json& rows = tables[layout.name] = Json::array();
        for (std::size_t at = 0; at < state[i].size(); at += layout.fields.size()) {
            rows.push_back(row_json(std::span(state[i]).subspan(at), layout, schema));
        }
    }
    return tables;
}

Json record_json(Tick tick, std::int32_t tick_rate, const Record& record, const Layout& layout,
                 const Schema& schema) {
    Json json{{"tick", tick}, {"time", seconds_json(tick, tick_rate)}, {"kind", layout.name}};
    const Json fields = row_json(record.values, layout, schema);
    for (const auto& field : fields.items()) {
        const bool taken = json.contains(field.key());
        json[taken ? layout.name + "_" + field.key() : field.key()] = field.value();
    }
    return json;
}

std::string row_text(std::span<const std::int32_t> row, const Layout& layout,
                     const Schema& schema) {
    std::string text;
    const Json fields = row_json(row, layout, schema);
    for (const auto& field : fields.items()) {
        if (field.value().is_null()) continue;
        text += (text.empty() ? "" : " ") + field.key() + "=" + plain_text(field.value());
    }
    return text;
}

std::string record_text(const Record& record, const Layout& layout, const Schema& schema) {
    return layout.name + " " + row_text(record.values, layout, schema);
}

std::string kill_story(const Event& kill, const Schema& schema) {
    Json fields = row_json(kill.values, schema.events[kill.kind], schema);
    const std::string victim = plain_text(fields["victim"]);
    const std::string means = plain_text(fields[fields["weapon"].is_null() ? "cause" : "weapon"]);
    if (fields["killer"].is_null()) return fmt::format("{} died ({})", victim, means);
    const std::string killer = plain_text(fields["killer"]);
    if (fields["cause"] == "eaten") return fmt::format("{} ate {}", killer, victim);
    if (fields["cause"] == "captured") return fmt::format("{} caught {}", killer, victim);
    const Json distance = fields["distance"];
    if (!distance.is_number()) return fmt::format("{} killed {} ({})", killer, victim, means);
    return fmt::format("{} killed {} ({}, {:.0f} {})", killer, victim, means,
                       distance.get<double>(),
                       schema.length_unit.empty() ? "away" : schema.length_unit);
}

bool concerns(const Record& record, const Layout& layout, AgentId agent) {
    for (std::size_t i = 0; i < layout.fields.size(); ++i) {
        if (layout.fields[i].labels == "agent" && record.values[i] == agent) return true;
    }
    return false;
}

std::string moment_text(Tick tick, std::int32_t tick_rate) {
    return fmt::format("tick {} ({}.{:02})", tick, clock_time(tick, tick_rate),
                       tick % tick_rate * 100 / tick_rate);
}

}  // namespace ringfall
