#include "net/server/scene.hpp"

#include "core/lanes.hpp"
#include "core/sort.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"

namespace ringfall::net {
namespace {

// Enemies this near are sent at the full rate: any, and those in front.
constexpr Length brawl_range = metres(15);
constexpr Length duel_range = metres(100);

constexpr Length near_range = metres(40);
constexpr Length missile_range = metres(25);
// What is sent a little early is there by the time that the player can see it.
constexpr Length pickup_range = royale::item_sight + metres(2);

// Within 30 degrees of where the subject faces: tan 30 is about 4 / 7.
bool is_in_front(Vec2 facing, Vec2 way) {
    return 7 * std::abs(cross(facing, way)) <= 4 * dot(facing, way);
}

struct Composer {
    Scene& scene;
    VisibilityCache& visibility;
    const Viewpoint& viewpoint;
    const royale::World& world = visibility.world();
    const royale::Agent& self = world.agents[viewpoint.subject];
    Vec2 position = world.position(self.id);
    Vec2 facing = polar(self.yaw, one);
    TeamId team = world.team_of(self.id);
    std::span<const AgentId> members = world.scenario.teams[team].members;
    // For 20, 10 and 5 looks a second.
    std::array<int, 3> beats_between_looks{1, std::max(1, viewpoint.rate / 10),
                                           std::max(1, viewpoint.rate / 5)};

    template <class Entity>
    void offer(const Entity& entity, Rank rank = Rank::always) const {
        scene.offers.push_back({Entities::pack(entity), rank});
    }

    void offer_self() const {
        offer(Self{self.id, position, self.altitude, self.moving, self.target, self.gait,
                   self.status});
        offer(Hands{self.id, self.cooldown, self.recoil, self.shots, self.yaw, self.last_shot,
                    self.weapon, self.task, self.task_target});
        offer(Vitals{self.id, self.health, self.boost, self.shield_gap, self.last_hit,
                     visibility.woken(self.id), self.kills, self.marker});
        const royale::Kit& kit = world.kits[self.id];
        kit.for_each([&](royale::KindId kind) {
            offer(Stack{kind, kit[kind].count, kit[kind].loaded, kit[kind].wear, kit[kind].item});
        });
        if (self.vehicle == none) return;
        const royale::Vehicle& ride = world.vehicles[self.vehicle];
        offer(Ride{ride.id, ride.target, ride.cruise, ride.arrival, ride.driver, self.seat});
    }

    void mark(std::size_t id, bool wanted = true) const {
        scene.candidates[id / 64] |= std::uint64_t{wanted} << id % 64;
    }

    // Marks all who are near enough for the viewer to see, and returns how many are enemies.
    int mark_around(AgentId viewer) const {
        if (visibility.presence(viewer).airborne) return 0;
        const Vec2 eye = visibility.presence(viewer).eye.xy();
        const Subscription area = visibility.grid().around(eye);
        int enemies = 0;
        for (int row = area.first_row; row < area.end_row; ++row) {
            for (const AreaGrid::Member& other : visibility.grid().row_of(area, row)) {
                const bool in_range = within(eye, other.position, other.visible_range);
                mark(other.id, in_range || !viewpoint.culling);
                enemies += int{in_range} & int{other.team != team};
            }
        }
        return enemies;
    }

    bool was_hidden(AgentId id) const {
        const auto saw_it = [&](AgentId member) { return visibility.had_line(member, id); };
        return viewpoint.culling && std::ranges::none_of(members, saw_it);
    }

    // Sight lines are most of a push's cost, so one who was hidden is looked for half as often.
    bool is_due(AgentId id, Vec2 way, bool hidden) const {
        const bool engaged = within({}, way, is_in_front(facing, way) ? duel_range : brawl_range);
        const int every = beats_between_looks[(engaged ? 0 : 1) + (hidden ? 1 : 0)];
        return (viewpoint.thorough && !hidden) || (viewpoint.beat + id) % every == 0;
    }

    // Sight is tested only when a position may go out, and always then.
    void offer_enemy(AgentId id) const {
        const VisibilityCache::Presence& enemy = visibility.presence(id);
        const Vec2 way = enemy.eye.xy() - position;
        if (const bool hidden = was_hidden(id); !is_due(id, way, hidden)) {
            if (!hidden) offer(enemy.player, Rank::resting);
            return;
        }
        const Rank rank = within({}, way, near_range) ? Rank::near
                          : is_in_front(facing, way)  ? Rank::in_sight
                          : enemy.fighting            ? Rank::fighting
                                                      : Rank::far;
        if (visibility.sees(self.id, id)) return offer(enemy.player, rank);
        const auto sees_it = [&](AgentId mate) {
            return mate != self.id && world.alive(mate) && visibility.sees(mate, id);
        };
        if (viewpoint.culling && std::ranges::none_of(members, sees_it)) return;
        Player player = enemy.player;
        player.flags |= Player::second_hand;
        offer(player, std::max(rank, Rank::fighting));
    }

    void offer_players() const {
        scene.candidates.assign(divide_up(std::ssize(world.agents), 64), 0);
        for (const AgentId member : members) {
            if (!world.alive(member)) continue;
            mark(member);
            const int enemies = mark_around(member);
            if (member == self.id) scene.neighbours = enemies;
        }
        for (int word = 0; word < std::ssize(scene.candidates); ++word) {
            for_each_bit(scene.candidates[word], word * 64, [&](AgentId id) {
                if (std::ranges::find(members, id) == members.end()) {
                    offer_enemy(id);
                } else if (id != self.id || !viewpoint.own) {
                    offer(visibility.presence(id).player);
                }
            });
        }
    }

    void offer_comrades() const {
        for (const AgentId id : members) {
            if (!world.alive(id) || (id == self.id && viewpoint.own)) continue;
            const royale::Agent& mate = world.agents[id];
            offer(Comrade{id, narrow(divide_up(mate.health, one)), mate.moving, mate.target,
                          mate.marker, mate.vehicle,
                          mate.task == royale::Task::revive ? mate.task_target : none});
        }
    }

    bool carries_enemy(const royale::Vehicle& vehicle) const {
        return vehicle.riders > 0 && std::ranges::none_of(members, [&](AgentId id) {
                   return world.agents[id].vehicle == vehicle.id;
               });
    }

    void offer_things() const {
        if (self.altitude > 0) return;
        visibility.ground_items().for_each_in(
            {position, pickup_range}, [&](const Grid::Entry& entry) {
                const royale::Item& item = world.items[entry.id];
                if (item.holder != none || item.count == 0 || item.position != entry.point) return;
                offer(Pickup{item.id, place_of(item.position), item.kind, item.count, item.loaded,
                             item.wear},
                      Rank::far);
            });
        for_each_vehicle_in(world, {position, royale::vehicle_sight}, [&](const auto& car) {
            if (carries_enemy(car)) return;
            offer(Car{car.id, place_of(car.position), car.heading, car.speed,
                      narrow(divide_up(car.fuel, one)), car.durability, car.riders, car.type},
                  car.id == self.vehicle ? Rank::always : Rank::far);
        });
        for (const royale::Grenade& grenade : world.grenades) {
            if (!within(grenade.position.xy(), position, missile_range)) continue;
            offer(Missile{grenade.id, place_of(grenade.position.xy()),
                          grenade.position.z / centimetres(1), grenade.resting, grenade.kind},
                  Rank::near);
        }
        for (const royale::Cloud& cloud : world.clouds) {
            if (!within(cloud.position, position, world.settings.perception.sight)) continue;
            offer(Plume{cloud.id, place_of(cloud.position), cloud.kind, cloud.until},
                  Rank::in_sight);
        }
    }
};

}  // namespace

void compose(Scene& scene, VisibilityCache& visibility, const Viewpoint& viewpoint) {
    const auto offer_public = [&] {
        for (const Record& entity : visibility.public_entities()) scene.offers.push_back({entity});
    };
    scene.offers.clear();
    scene.area = {};
    scene.neighbours = 0;
    if (viewpoint.subject == none) return offer_public();

    const Composer composer{scene, visibility, viewpoint};
    scene.area = visibility.grid().around(composer.position);
    if (viewpoint.own) composer.offer_self();
    composer.offer_players();
    const auto sorted = std::ssize(scene.offers);
    composer.offer_comrades();
    offer_public();
    composer.offer_things();

    // An item that was dropped twice in one place is in the grid twice.
    const auto key = [](const Offer& offer) { return key_of(offer.entity); };
    std::span rest = std::span(scene.offers).subspan(sorted);
    sort_by(rest, key);
    scene.offers.resize(scene.offers.size() - std::ranges::unique(rest, {}, key).size());
}

}  // namespace ringfall::net
