#include "net/client/observe.hpp"

#include "core/sort.hpp"
#include "modes/royale/mode.hpp"
#include "modes/royale/perception/sight.hpp"

namespace ringfall::net {
namespace {

void unpack(const ClientSnapshot& snapshot, royale::Observation& view) {
    for_each_sent_part([&](std::string_view, auto part, auto, std::int32_t kind) {
        view.*part = {};
        for (const ClientSnapshot::Track& track : snapshot.tracks(kind)) {
            const auto row = snapshot.find(part, track.newest().entity.values[0]);
            if (row) put_row(view.*part, *row);
        }
    });
}

// Works out what the server's leave_out_derived() left out.
void derive(const ClientSnapshot& snapshot, const Map& map, royale::Observation& view) {
    const Length eye = view.self.altitude + royale::eye_level(height_of(view.self));
    view.location.eye = map.above_ground(view.position(), eye);
    if (view.zone) view.zone->now = view.zone->at(view.tick);
    keep_if(view.mates, [&](royale::Mate& mate) {
        if (mate.position != sent_as_player) return true;
        const std::optional<Player> body = snapshot.find<Player>(mate.id);
        if (body) mate.position = unpack_point(body->place);
        return body.has_value();
    });
}

}  // namespace

void unpack_snapshot(const ClientSnapshot& snapshot, const Map& map, Tick tick,
                     royale::Observation& view) {
    unpack(snapshot, view);
    view.tick = tick;
    derive(snapshot, map, view);
}

void keep_nearest(std::vector<royale::Sighting>& enemies, Vec2 position) {
    sort_by(enemies, [&](const royale::Sighting& enemy) {
        return std::pair{enemy.own == 0, distance_squared(enemy.foot.xy(), position)};
    });
    const auto own = std::ranges::count(enemies, 1, &royale::Sighting::own);
    enemies.resize(std::min<std::size_t>(enemies.size(), own + royale::most_sightings));
    if (own > royale::most_sightings)
        enemies.erase(enemies.begin() + royale::most_sightings, enemies.begin() + own);
}

bool complete(royale::Observation& view, royale::Kit& kit, const Scenario& scenario,
              const royale::Attention& attention) {
    kit = {};
    for (const royale::Stack& stack : view.stacks) {
        hold(kit, stack.id, {none, stack.count, stack.loaded, stack.wear},
             royale::settings_of(scenario).gear);
    }
    view.kit = &kit;
    if (!attention.items) view.items.clear();
    if (!attention.vehicles) {
        view.vehicles.clear();
        view.lifts.clear();
    }

    // A late update can leave a player in a plane or a vehicle that it has not been told of.
    const royale::Status status = view.self.status;
    if (status != royale::Status::riding) view.ride.reset();
    return (status != royale::Status::aboard || view.plane) &&
           (status != royale::Status::riding || view.ride);
}

void list_enemies(const Client& client, const Scenario& scenario, Moment view,
                  std::vector<royale::Sighting>& enemies) {
    const Self& self = *client.self();
    const Map& map = *scenario.map;
    enemies.clear();
    for (const ClientSnapshot::Track& track : client.snapshot().tracks(Entities::kind<Player>)) {
        const std::optional<InterpolatedPlayer> shown =
            interpolate(track, view, scenario.tick_rate);
        if (!shown) continue;
        const Player& player = shown->player;
        if (scenario.roster[player.id].team == scenario.roster[self.id].team) continue;
        enemies.push_back(sighting_of(player, map.clamp(shown->position), shown->velocity));
    }
    keep_nearest(enemies, self.position);
    for (royale::Sighting& enemy : enemies) enemy.foot.z += map.ground_height(enemy.foot.xy());
}

bool observe(const Client& client, const Scenario& scenario, const royale::Attention& attention,
             royale::Observation& view, royale::Kit& kit) {
    unpack(client.snapshot(), view);
    view.tick = std::max(0, client.tick());
    view.self = *client.self();
    view.location.position = client.self()->position;
    derive(client.snapshot(), *scenario.map, view);
    return complete(view, kit, scenario, attention);
}

}  // namespace ringfall::net
