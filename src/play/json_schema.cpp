#include "play/json_schema.hpp"

#include "modes/bots.hpp"
#include "modes/modes.hpp"
#include "scenario/game.hpp"
#include "scenario/map_source.hpp"
#include "scenario/shipped.hpp"
#include "scenario/write_keys.hpp"

namespace ringfall {
namespace {

Json schema_of(const Slot& slot);

Json any_of(Json choices) {
    return {{"anyOf", std::move(choices)}};
}

Json or_null(Json schema) {
    if (schema.contains("anyOf")) schema["anyOf"].push_back({{"type", "null"}});
    if (schema.contains("enum")) schema["enum"].push_back(nullptr);
    if (schema.contains("type")) schema["type"] = Json::array({schema["type"], "null"});
    return schema;
}

Json number_schema(const Range& range) {
    const auto bound = [&](std::int32_t value) {
        return range.whole ? Json(value) : decimal_json(value);
    };
    return {{"type", range.whole ? "integer" : "number"},
            {"minimum", bound(range.low)},
            {"maximum", bound(range.high)}};
}

Json object_schema(const Keys& keys) {
    Json properties = Json::object();
    for (const Key& key : keys) {
        const Json initial = write_keys(key.slot);  // before the walk fills lists and optionals
        Json property = or_null(schema_of(key.slot));
        const auto* number = std::get_if<NumberSlot>(&key.slot.target);
        const bool has_unit = number != nullptr && !number->range.unit.empty();
        property["description"] =
            has_unit ? fmt::format("{} ({})", key.help, number->range.unit) : std::string(key.help);
        if (initial.is_primitive() && !initial.is_null() && !key.required)
            property["default"] = initial;
        properties[std::string(key.name)] = std::move(property);
    }
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

// It changes what the slots point to, to see what they can hold.
struct SchemaWriter {
    Json operator()(const NumberSlot& slot) const { return number_schema(slot.range); }
    Json operator()(const PointSlot& slot) const {
        return {{"type", "array"},
                {"items", number_schema(slot.range)},
                {"minItems", 2},
                {"maxItems", 2}};
    }
    Json operator()(const bool* /*flag*/) const { return {{"type", "boolean"}}; }
    Json operator()(const std::string* /*text*/) const { return {{"type", "string"}}; }
    Json operator()(const Seed* /*seed*/) const {
        return any_of(
            {{{"type", "integer"}, {"minimum", 0}}, {{"type", "string"}, {"pattern", "^[0-9]+$"}}});
    }
    Json operator()(const ChoiceSlot& slot) const { return {{"enum", as_labels(slot.names)}}; }
    Json operator()(const OptionalSlot& slot) const { return schema_of(slot.value()); }

    Json operator()(const ListSlot& slot) const {
        slot.resize(1);
        return {{"type", "array"}, {"items", schema_of(slot.at(0))}};
    }

    Json operator()(const NamedSlot& slot) const {
        return {{"type", "object"}, {"additionalProperties", or_null(schema_of(slot.at("")))}};
    }

    Json operator()(const ObjectSlot& slot) const {
        const Keys keys = slot.keys();
        if (slot.selector.empty()) return object_schema(keys);
        const auto& selector =
            std::get<ChoiceSlot>(std::ranges::find(keys, slot.selector, &Key::name)->slot.target);
        Json choices = Json::array({(*this)(selector)});
        for (std::size_t i = 0; i < selector.names.size(); ++i) {
            selector.set(i);
            choices.push_back(object_schema(slot.keys()));
            choices.back()["properties"][std::string(slot.selector)] = {
                {"const", selector.names[i]}};
        }
        return any_of(std::move(choices));
    }
};

Json schema_of(const Slot& slot) {
    return std::visit(SchemaWriter{}, slot.target);
}

Json map_schema() {
    using enum MapSource::Kind;
    Json kinds = Json::array();
    for (const MapSource::Kind kind : {flat, generated, drawn, imported}) {
        MapSource source{.kind = kind};
        kinds.push_back(object_schema(keys_of(source)));
    }
    return any_of(std::move(kinds));
}

// A file says its mode, or says none and extends a shipped scenario of that mode.
Json has_mode(std::string_view mode) {
    Json parents = Json::array();
    for (const ShippedFile& file : shipped_scenarios()) {
        if (shipped_mode(file) != mode) continue;
        parents.push_back(file.name);
        parents.push_back(file.stem());
    }
    const Json says = {{"required", {"mode"}}, {"properties", {{"mode", {{"const", mode}}}}}};
    Json inherits = {{"properties", {{"mode", false}, {"extends", {{"enum", parents}}}}}};
    if (mode != modes().front().name) inherits["required"] = {"extends"};
    return any_of({says, inherits});
}

}  // namespace

Json scenario_schema() {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "Ringfall scenario"}};
    for (const Mode& mode : modes()) {
        const std::string name(mode.name);
        Json& own = schema["definitions"][name];
        visit_keys(mode, built_in_bots, [&](const Slot& root) { own = schema_of(root); });
        own["properties"]["map"] = map_schema();
        const Json reference{{"$ref", "#/definitions/" + name}};
        schema["anyOf"].push_back(reference);
        schema["allOf"].push_back({{"if", has_mode(name)}, {"then", reference}});
    }
    return schema;
}

}  // namespace ringfall
