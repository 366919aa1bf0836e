#include "serve/room/state_json.hpp"

#include <cmath>
#include <set>

#include "io/json_text.hpp"
#include "net/client/observe.hpp"
#include "replay/describe.hpp"

namespace ringfall::serve {
namespace {

// The inverse of value_json().
std::int32_t value_from(const Json& json, const Field& field, const Schema& schema) {
    if (json.is_null()) return none;
    if (json.is_boolean()) return json.get<bool>() ? 1 : 0;
    if (json.is_string() && field.unit == Unit::label) {
        const std::vector<std::string>& names = schema.labels.at(field.labels);
        const auto found = std::ranges::find(names, json.get_ref<const std::string&>());
        if (found != names.end()) return narrow(found - names.begin());
    }
    if (!json.is_number() || field.unit == Unit::label || std::abs(json.get<double>()) > UINT32_MAX)
        fail("{}: found {}", field.name, describe(json));
    const bool decimal = field.unit == Unit::length || field.unit == Unit::speed ||
                         field.unit == Unit::health || field.unit == Unit::decimal;
    const double steps = field.unit == Unit::angle ? full_turn / 360.0 : decimal ? one : 1;
    return narrow(std::llround(json.get<double>() * steps));
}

// The inverse of row_json().
void read_row(const Json& json, const Layout& layout, const Schema& schema, std::int32_t* cells) {
    for (const Field& field : layout.fields) {
        const std::size_t dot = field.name.find('.');
        const auto found = json.find(field.name.substr(0, dot));
        if (found == json.end()) fail("{}: found no {}", layout.name, field.name);
        const bool in_point = dot != std::string::npos && !found->is_null();
        const std::size_t axis = in_point ? field.name.back() - 'x' : 0;
        if (in_point && (!found->is_array() || found->size() <= axis))
            fail("{}: found no {}", layout.name, field.name);
        *cells++ = value_from(in_point ? (*found)[axis] : *found, field, schema);
    }
}

template <class Part>
void read_part(const Json& message, std::string_view name, Part& part, const Schema& schema) {
    using Row = net::WireFormat<Part>::Row;
    static const Layout layout = layout_of<Row>();
    const auto found = message.find(name);
    if (found == message.end()) return;
    part = {};
    if (found->is_null()) return;
    for (const Json& json : found->is_array() ? std::span(found->get_ref<const Json::array_t&>())
                                              : std::span(&*found, 1)) {
        std::array<std::int32_t, sizeof(Row) / sizeof(std::int32_t)> cells{};
        read_row(json, layout, schema, cells.data());
        net::put_row(part, std::bit_cast<Row>(cells));
    }
}

// By the checks that the same rows get over UDP.
void require_sound(const ShownState& state, const Scenario& scenario) {
    net::for_each_sent_part(
        [&]<class Format>(std::string_view name, auto part, Format, std::int32_t kind) {
            if (name == "self" && !state.plays) return;
            for (const auto& row : net::rows_in(state.view.*part)) {
                for (int piece = 0; piece < Format::pieces; ++piece) {
                    if (!net::is_sound(Format::pack(row, piece, kind), scenario))
                        fail("{}: found a row that no match has", name);
                }
            }
        });
    for (const ShownPlayer& player : state.players) {
        if (player.id == none || !scenario.map->contains(player.foot.xy()))
            fail("players: found a row that no match has");
    }
}

}  // namespace

ObservationRows rows_of(const ShownState& state) {
    ObservationRows rows;
    net::for_each_sent_part([&]<class Format>(std::string_view name, auto part, Format, auto) {
        if (name != "self" || state.plays) return rows.add(name, state.view.*part);
        rows.add(name, std::optional<typename Format::Row>());
    });
    rows.add("players", state.players);
    rows.add("standing", state.standing);
    return rows;
}

Hash hash_of_rows(const ObservationRows& rows) {
    Hash hash = 0;
    for (const ObservationRows::Part& part : rows.parts()) hash = hash_of(part.cells, hash);
    return hash;
}

void write_parts(Json& message, const ObservationRows& rows, const ObservationRows& before,
                 const Schema& schema) {
    std::set<std::string_view> changed;
    for (std::size_t i = 0; i < rows.parts().size(); ++i) {
        if (before.parts().empty() || rows.parts()[i].cells != before.parts()[i].cells)
            changed.insert(rows.parts()[i].name);
    }
    for (const ObservationRows::Part& part : rows.parts()) {
        if (!changed.contains(part.name)) continue;
        Json& value = message[std::string(part.name)];
        if (part.list) value = Json::array();
        for (std::size_t at = 0; at < part.cells.size(); at += part.layout->fields.size()) {
            Json row = row_json(std::span(part.cells).subspan(at), *part.layout, schema);
            if (part.list) {
                value.push_back(std::move(row));
            } else {
                value.update(row);
            }
        }
    }
}

void read_parts(const Json& message, ShownState& state, const Scenario& scenario) {
    const Schema& schema = scenario.schema;
    if (message.contains("self")) state.plays = !message["self"].is_null();
    state.view.sounds.clear();
    royale::for_each_part([&](std::string_view name, auto part) {
        read_part(message, name, state.view.*part, schema);
    });
    read_part(message, "players", state.players, schema);
    read_part(message, "standing", state.standing, schema);
    require_sound(state, scenario);
}

}  // namespace ringfall::serve
