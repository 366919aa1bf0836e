#include "net/wire/entities.hpp"

#include "core/hash.hpp"
#include "modes/royale/mode.hpp"

namespace ringfall::net {
namespace {

constexpr Length farthest_coordinate = metres(64'000);

constexpr bool in_range(std::int64_t value, std::int64_t low, std::int64_t high) {
    return value >= low && value <= high;
}

bool fits_its_unit(std::int32_t value, const Field& field, const Schema& schema) {
    switch (field.unit) {
        case Unit::count:
        case Unit::id: return value >= none;
        case Unit::flag: return in_range(value, 0, 1);
        case Unit::tick: return in_range(value, none, std::int64_t{3} * max_ticks);
        case Unit::speed: return in_range(value, -farthest_coordinate, farthest_coordinate);
        case Unit::health: return in_range(value, 0, any_health.high);
        case Unit::angle: return in_range(value, -full_turn, full_turn);
        case Unit::label:
            return in_range(value, none, std::ssize(schema.labels.at(field.labels)) - 1);
        case Unit::length:
            return field.name.find('.') == std::string::npos
                       ? value >= 0
                       : in_range(value, -farthest_coordinate, farthest_coordinate);
        case Unit::bits:
        case Unit::decimal: break;
    }
    return true;
}

template <class Row>
bool fields_fit_their_units(const Row& row, const Schema& schema) {
    static const Layout layout = layout_of<Row>();
    const auto values = std::bit_cast<std::array<std::int32_t, sizeof row / 4>>(row);
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!fits_its_unit(values[i], layout.fields[i], schema)) return false;
    }
    return true;
}

// What the units do not say: that an index is not `none`, or that a mechanic is switched on. A row
// is checked piece by piece, with the defaults in its other fields.
struct RowCheck {
    const Scenario& scenario;
    const royale::Settings& rules;

    bool is_agent(AgentId id) const { return in_range(id, 0, scenario.agent_count() - 1); }
    bool is_status(royale::Status status) const {
        if (status == royale::Status::knocked) return rules.knockdown.has_value();
        if (status == royale::Status::falling || status == royale::Status::aboard)
            return rules.flight.has_value();
        if (status == royale::Status::lifted) return !rules.lifts.all.empty();
        return status == royale::Status::standing || status == royale::Status::riding;
    }
    bool is_throwable(royale::KindId kind) const {
        return rules.gear.has(kind) && rules.gear[kind].throwable != nullptr;
    }
    static bool is_radius(Length radius) { return radius <= farthest_coordinate; }

    bool operator()(const Player& e) const {
        constexpr int squares = PackedPoint::squares_across * PackedPoint::squares_across;
        return is_agent(e.id) && in_range(e.place.x, 0, 0xFFFF) && in_range(e.place.y, 0, 0xFFFF) &&
               in_range(e.place.square, 0, squares - 1) &&
               within({}, scale(e.velocity, 1, 2), 1 << 16) &&
               in_range(e.altitude, -2'000'000, 2'000'000) && is_status(e.status);
    }
    bool operator()(const royale::Agent& e) const {
        return is_status(e.status) && e.altitude <= farthest_coordinate &&
               (e.lift == none || rules.lifts.has(e.lift)) &&
               (e.weapon == none || rules.gear[e.weapon].weapon != nullptr);
    }
    bool operator()(const royale::Location& e) const { return scenario.map->contains(e.position); }
    bool operator()(const royale::Stack& e) const {
        return rules.gear.has(e.id) && in_range(e.count, 0, INT32_MAX / 2) &&
               in_range(e.loaded, 0, INT32_MAX / 2);
    }
    bool operator()(const royale::Item& e) const {
        return (*this)(royale::Stack{e.kind, e.count, e.loaded});
    }
    bool operator()(const royale::Mate& e) const { return is_status(e.status); }
    bool operator()(const royale::Parachute& e) const {
        return is_agent(e.id) && rules.flight && e.altitude <= farthest_coordinate &&
               within({}, e.velocity, 2 * any_speed.high);
    }
    bool operator()(const royale::ZoneView& e) const {
        return rules.circles && in_range(e.phase, 0, std::ssize(rules.circles->phases)) &&
               is_radius(e.from.radius) && is_radius(e.to.radius) &&
               in_range(e.shrink_tick, 0, e.end_tick);
    }
    bool operator()(const royale::RevealedCircle& e) const { return is_radius(e.circle.radius); }
    bool operator()(const royale::Vehicle& e) const {
        return e.type != none && in_range(e.speed, 0, any_speed.high);
    }
    bool operator()(const royale::Grenade& e) const { return is_throwable(e.kind); }
    bool operator()(const royale::Cloud& e) const { return is_throwable(e.kind); }
    bool operator()(const royale::FallenMate& e) const {
        return is_agent(e.id) && beacons_of(rules) != nullptr;
    }
    bool operator()(const royale::Beacon& e) const {
        const royale::Beacons* beacons = beacons_of(rules);
        return beacons != nullptr && in_range(e.id, 0, std::ssize(beacons->sites) - 1) &&
               scenario.map->contains(e.position);
    }
    bool operator()(const royale::Lift& e) const { return rules.lifts.has(e.id); }
    bool operator()(const auto& /*row*/) const { return true; }
};

}  // namespace

std::uint32_t fingerprint(const Record& entity) {
    return static_cast<std::uint32_t>(hash_of(entity.values, entity.kind));
}

bool is_sound(const Record& entity, const Scenario& scenario) {
    const RowCheck makes_sense{scenario, royale::settings_of(scenario)};
    bool sound = false;
    Entities::visit(entity, [&](const auto& typed) { sound = makes_sense(typed); });
    for_each_sent_part([&]<class Format>(std::string_view, auto, Format, std::int32_t kind) {
        if (entity.kind < kind || entity.kind >= kind + Format::pieces) return;
        typename Format::Row row;
        Format::unpack(entity, entity.kind - kind, row);
        sound = fields_fit_their_units(row, scenario.schema) && makes_sense(row);
    });
    return sound;
}

}  // namespace ringfall::net
