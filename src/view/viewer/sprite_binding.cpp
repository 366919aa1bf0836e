#include "view/viewer/sprite_binding.hpp"

#include <algorithm>

namespace ringfall::viewer {
namespace {

void advance(Sprite& sprite, Channel place, Channel velocity, std::int32_t tick_rate) {
    const std::int64_t flown = std::int64_t{sprite[velocity]} * sprite[Channel::age] / tick_rate;
    sprite[place] = narrow(std::clamp<std::int64_t>(sprite[place] + flown, INT32_MIN, INT32_MAX));
}

}  // namespace

Sprite::Sprite() {
    for (std::size_t i = 0; i < values_.size(); ++i) values_[i] = channel_kinds[i].absent;
}

bool SpriteFormat::has(Channel channel) const {
    return std::ranges::count(channels, channel) > 0;
}

SpriteBinding::SpriteBinding(const Shape& shape, const Schema& schema, std::int32_t tick_rate)
    : source_(index_named(schema.tables, shape.table)), tick_rate_(tick_rate) {
    if (!source_) return;
    const Layout& own = schema.tables[*source_];
    bind(shape.bindings, own, schema);
    for (const Condition& condition : shape.conditions) {
        if (const std::optional<Column> column = find(condition.field, own, schema)) {
            tests_.push_back({*column, condition});
        } else {
            source_.reset();
        }
    }
}

SpriteBinding::SpriteBinding(const Cue& cue, const Schema& schema)
    : source_(index_named(schema.events, cue.event)) {
    if (source_) bind(cue.bindings, schema.events[*source_], schema);
}

void SpriteBinding::bind(const std::vector<Binding>& bindings, const Layout& own,
                         const Schema& schema) {
    for (const Binding& binding : bindings) {
        const std::optional<Column> column = find(binding.field, own, schema);
        if (!column && (!binding.field.empty() || binding.values.empty())) continue;
        readers_.push_back({binding.channel, column, binding.values});
        if (binding.channel != Channel::age) sprite_format_.channels.push_back(binding.channel);
        if (!column) continue;
        const Layout& layout = column->join ? schema.tables[joined_[*column->join]] : own;
        const auto labels = schema.labels.find(layout.fields[column->field].labels);
        if (labels == schema.labels.end()) continue;
        if (binding.channel == Channel::label) sprite_format_.labels = labels->second;
        if (binding.channel == Channel::state) sprite_format_.states = labels->second;
    }
}

std::optional<SpriteBinding::Column> SpriteBinding::find(std::string_view name, const Layout& own,
                                                         const Schema& schema) {
    const std::size_t colon = name.find(':');
    if (colon == std::string_view::npos) {
        const auto field = index_named(own.fields, name);
        return field ? std::optional(Column{.field = *field}) : std::nullopt;
    }
    const auto table = index_named(schema.tables, name.substr(0, colon));
    if (!table) return std::nullopt;
    const auto field = index_named(schema.tables[*table].fields, name.substr(colon + 1));
    if (!field) return std::nullopt;
    const auto join =
        static_cast<std::size_t>(std::ranges::find(joined_, *table) - joined_.begin());
    if (join == joined_.size()) {
        joined_.push_back(*table);
        joined_widths_.push_back(schema.tables[*table].fields.size());
    }
    return Column{join, *field};
}

std::optional<Sprite> SpriteBinding::apply(std::span<const std::int32_t> row,
                                           const Snapshot& state) const {
    const auto read = [&](const Column& column) {
        if (!column.join) return row[column.field];
        const std::int32_t* other =
            row_with_id(state.at(joined_[*column.join]), joined_widths_[*column.join], row[0]);
        return other != nullptr ? other[column.field] : none;
    };
    for (const Test& test : tests_) {
        const std::int32_t value = read(test.column);
        if (value < test.condition.low || value > test.condition.high) return std::nullopt;
    }
    Sprite sprite;
    for (const Reader& reader : readers_) {
        const std::int32_t value = reader.column ? read(*reader.column) : 0;
        if (reader.values.empty()) {
            sprite[reader.channel] = value;
        } else if (value >= 0 && value < std::ssize(reader.values)) {
            sprite[reader.channel] = reader.values[value];
        }
    }
    if (sprite[Channel::age] != 0) {
        advance(sprite, Channel::x, Channel::velocity_x, tick_rate_);
        advance(sprite, Channel::y, Channel::velocity_y, tick_rate_);
    }
    return sprite;
}

}  // namespace ringfall::viewer
