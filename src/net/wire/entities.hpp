#pragma once

#include "engine/scenario/scenario.hpp"
#include "engine/state/record.hpp"
#include "net/wire/player.hpp"

// All that a client's snapshot can hold. An entity is a Record whose first value is its id. The
// first kinds are the two below, and the rest are made from the declaration of an Observation.

namespace ringfall::net {

// When the match last roused the client's own player; see royale::for_each_woken().
struct Woken {
    AgentId id = none;
    Tick tick = none;
};

using Entities = Kinds<Player, Woken>;

// The rows of a part of an observation, whatever its shape.
template <class Row>
std::span<const Row> rows_in(const Row& row) {
    return {&row, 1};
}
template <class Row>
std::span<const Row> rows_in(const std::optional<Row>& row) {
    return row ? rows_in(*row) : std::span<const Row>();
}
template <class Row>
std::span<const Row> rows_in(const std::vector<Row>& rows) {
    return rows;
}

// How a part travels. A row that is wider than a Record is cut into pieces, each of a kind of its
// own and each with the row's id, or with 0 if the row has none.
template <class Part>
struct WireFormat {
    using Row = typename decltype(rows_in(std::declval<const Part&>()))::value_type;

    static constexpr int id_fields = requires(Row row) { row.id; } ? 1 : 0;
    static constexpr int fields = static_cast<int>(sizeof(Row) / sizeof(std::int32_t)) - id_fields;
    static constexpr int piece_fields = std::tuple_size_v<decltype(Record::values)> - 1;

    // Enemies travel as Players, and sounds as an update's noises.
    static constexpr bool sent =
        !std::is_same_v<Row, royale::Sighting> && !std::is_same_v<Row, royale::Sound>;
    static constexpr int pieces = sent ? (fields + piece_fields - 1) / piece_fields : 0;

    static std::size_t offset_of(int piece) {
        return (id_fields + piece * piece_fields) * sizeof(std::int32_t);
    }
    static std::size_t size_of(int piece) {
        return std::min(fields - piece * piece_fields, piece_fields) * sizeof(std::int32_t);
    }

    static Record pack(const Row& row, int piece, std::int32_t first_kind) {
        Record entity{first_kind + piece};
        if constexpr (id_fields == 1) entity.values[0] = row.id;
        const auto* const bytes = reinterpret_cast<const std::byte*>(&row);
        std::memcpy(&entity.values[1], bytes + offset_of(piece), size_of(piece));
        return entity;
    }

    // Sets only the id and that piece's fields.
    static void unpack(const Record& entity, int piece, Row& row) {
        if constexpr (id_fields == 1) row.id = entity.values[0];
        auto* const bytes = reinterpret_cast<std::byte*>(&row);
        std::memcpy(bytes + offset_of(piece), &entity.values[1], size_of(piece));
    }
};

// Calls visit(name, member, format, kind of the first piece) for each part that travels as
// entities, and returns the number of kinds.
template <class Visit>
constexpr std::int32_t for_each_sent_part(Visit&& visit) {
    std::int32_t kind = Entities::kind<Woken> + 1;
    royale::for_each_part([&]<class Part>(std::string_view name, Part royale::Observation::* part) {
        if constexpr (WireFormat<Part>::sent) visit(name, part, WireFormat<Part>(), kind);
        kind += WireFormat<Part>::pieces;
    });
    return kind;
}

inline constexpr int entity_kinds = for_each_sent_part([](auto...) {});

// Of the part's first piece.
template <class Part>
constexpr std::int32_t kind_of(Part royale::Observation::* wanted) {
    std::int32_t found = none;
    for_each_sent_part([&]<class Other>(std::string_view, Other royale::Observation::* part, auto,
                                        std::int32_t kind) {
        if constexpr (std::is_same_v<Other, Part>) {
            if (part == wanted) found = kind;
        }
    });
    return found;
}
static_assert(kind_of(&royale::Observation::self) == Entities::kind<Woken> + 1);

// Whether the entity is a piece of a row of that part.
template <class Part>
constexpr bool is_piece_of(const Record& entity, Part royale::Observation::* part) {
    return entity.kind >= kind_of(part) && entity.kind < kind_of(part) + WireFormat<Part>::pieces;
}

// Snapshots, visible sets and updates are all in the order of these.
using EntityKey = std::int64_t;

constexpr EntityKey key_of(std::int32_t kind, Id id) {
    return (EntityKey{kind} << 32) + id;
}
constexpr EntityKey key_of(const Record& entity) {
    return key_of(entity.kind, entity.values[0]);
}

// What both sides expect of an entity this much later, and take its difference from: that a
// player has kept its velocity, and that nothing else has changed.
inline Record foreseen(const Record& entity, Tick ticks, std::int32_t tick_rate) {
    std::optional<Player> player = Entities::as<Player>(entity);
    if (!player) return entity;
    const Vec2 way =
        scale(player->velocity, std::int64_t{Player::speed_step} * ticks, centimetres(tick_rate));
    player->place.x = narrow(std::int64_t{player->place.x} + way.x);
    player->place.y = narrow(std::int64_t{player->place.y} + way.y);
    return Entities::pack(*player);
}

// A snapshot's hash is the wrapping sum of these.
std::uint32_t fingerprint(const Record& entity);

// Whether every index in it names something of the scenario, and every figure is one that a match
// can have.
bool is_sound(const Record& entity, const Scenario& scenario);

}  // namespace ringfall::net
