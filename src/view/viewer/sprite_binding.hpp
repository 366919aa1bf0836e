#pragma once

#include "core/angle.hpp"
#include "engine/scenario/render_spec.hpp"
#include "engine/state/snapshot.hpp"

namespace ringfall::viewer {

struct ChannelKind {
    std::string_view name;    // in the page
    std::int32_t step = 1;    // what a clip rounds to
    std::int32_t unit = 1;    // the page's 1: a metre, a hit point, a turn
    bool smooth = false;      // a clip may stray from it by a step
    std::int32_t absent = 0;  // where it is not bound
};

// By Channel.
inline constexpr std::array<ChannelKind, 24> channel_kinds{{
    {"x", centimetres(1), one, true},
    {"y", centimetres(1), one, true},
    {"toX", centimetres(1), one, true},
    {"toY", centimetres(1), one, true},
    {"velocityX", centimetres(1), one},
    {"velocityY", centimetres(1), one},
    {"age"},
    {"radius", centimetres(1), one, true},
    {"distance", centimetres(1), one},
    {"heading", full_turn / 256, full_turn},
    {"health", one / 10, one, true},
    {"fullHealth", one / 10, one},
    {"fuel", one, one, true},
    {"fullFuel", one, one},
    {"shield", one / 10, one},
    {"shieldGap", one / 10, one, true},
    {"ticksLeft"},
    {.name = "agent", .absent = none},
    {.name = "other", .absent = none},
    {.name = "color", .absent = none},
    {"stance"},
    {.name = "label", .absent = none},
    {.name = "state", .absent = none},
    {"count"},
}};
static_assert(channel_kinds.size() == static_cast<std::size_t>(Channel::count) + 1);

constexpr const ChannelKind& channel_kind(Channel channel) {
    return channel_kinds[static_cast<std::size_t>(channel)];
}

// One figure or effect at one moment.
class Sprite {
public:
    Sprite();

    std::int32_t& operator[](Channel channel) { return values_[static_cast<int>(channel)]; }
    std::int32_t operator[](Channel channel) const { return values_[static_cast<int>(channel)]; }
    Vec2 position() const { return {(*this)[Channel::x], (*this)[Channel::y]}; }

private:
    std::array<std::int32_t, channel_kinds.size()> values_{};
};

// What the sprites of one shape or cue have in common.
struct SpriteFormat {
    std::vector<Channel> channels;  // those that are bound
    std::vector<std::string> labels;
    std::vector<std::string> states;

    bool has(Channel channel) const;
};

// A shape or a cue with its names looked up in one schema.
class SpriteBinding {
public:
    SpriteBinding(const Shape& shape, const Schema& schema, std::int32_t tick_rate);
    SpriteBinding(const Cue& cue, const Schema& schema);

    // The table or the kind of event; nothing if the schema lacks it or a condition's field.
    std::optional<std::size_t> source() const { return source_; }
    const SpriteFormat& sprite_format() const { return sprite_format_; }
    const std::vector<std::size_t>& joined_tables() const { return joined_; }

    // Nothing where a condition fails. An event needs no state.
    std::optional<Sprite> apply(std::span<const std::int32_t> row,
                                const Snapshot& state = {}) const;

private:
    struct Column {
        std::optional<std::size_t> join;  // an index into joined_
        std::size_t field = 0;
    };
    struct Reader {
        Channel channel = Channel::x;
        std::optional<Column> column;
        std::vector<std::int32_t> values;
    };
    struct Test {
        Column column;
        Condition condition;
    };

    void bind(const std::vector<Binding>& bindings, const Layout& own, const Schema& schema);
    std::optional<Column> find(std::string_view name, const Layout& own, const Schema& schema);

    std::optional<std::size_t> source_;
    SpriteFormat sprite_format_;
    std::vector<Reader> readers_;
    std::vector<Test> tests_;
    std::vector<std::size_t> joined_;
    std::vector<std::size_t> joined_widths_;
    std::int32_t tick_rate_ = 1;
};

}  // namespace ringfall::viewer
