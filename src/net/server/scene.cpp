#include "net/server/scene.hpp"

#include "core/lanes.hpp"

namespace ringfall::net {
namespace {

// Enemies this near are sent at the full rate: any, and those in front.
constexpr Length brawl_range = metres(15);
constexpr Length duel_range = metres(100);

constexpr Length near_range = metres(40);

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

    void offer(const Player& player, Rank rank = Rank::always) const {
        scene.offers.push_back({Entities::pack(player), rank});
    }

    void mark(std::size_t id, bool wanted = true) const {
        scene.candidates[id / 64] |= std::uint64_t{wanted} << id % 64;
    }

    // Marks all who are near enough for the viewer to see, and returns how many are enemies.
    int mark_around(AgentId viewer) const {
        if (visibility.presence(viewer).airborne) return 0;
        const Vec2 eye = visibility.presence(viewer).eye.xy();
        const Subscription area = visibility.grid().around(eye);
        const Ratio scope = visibility.presence(viewer).magnification;
        int enemies = 0;
        for (int row = area.first_row; row < area.end_row; ++row) {
            for (const AreaGrid::Member& other : visibility.grid().row_of(area, row)) {
                const bool in_range =
                    within(eye, other.position, royale::magnified(other.visible_range, scope));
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

    bool carries_enemy(const royale::Vehicle& vehicle) const {
        return vehicle.riders > 0 && std::ranges::none_of(members, [&](AgentId id) {
                   return world.agents[id].vehicle == vehicle.id;
               });
    }

    // A bot in the server's process may know these. A client could cheat with them, since each
    // gives away an enemy who may be hidden.
    void withhold_secrets(royale::Observation& view) const {
        std::erase_if(view.vehicles,
                      [this](const auto& vehicle) { return carries_enemy(vehicle); });
        for (royale::Grenade& grenade : view.grenades) {
            grenade.thrower = none;
            grenade.velocity = {};
        }
        for (royale::Cloud& cloud : view.clouds) cloud.thrower = none;
    }

    void observe(royale::Observation& view) const {
        const royale::Attention attention{
            .items = true,
            .vehicles = self.altitude == 0 || self.status == royale::Status::lifted,
            .stacks = viewpoint.own,
            .whole_team = true};
        visibility.surroundings(viewpoint.region).observe(world, self.id, attention, view);
        withhold_secrets(view);
        if (viewpoint.own) return;
        // A spectator knows of its subject what the subject's mates do.
        view.mates.insert(std::ranges::lower_bound(view.mates, self.id, {}, &royale::Mate::id),
                          royale::mate_of(world, self.id));
    }
};

// These change in every tick, and the client's derive() works them out.
void leave_out_derived(royale::Observation& view) {
    view.location.eye = {};
    if (view.zone) view.zone->now = {};
    for (royale::Mate& mate : view.mates) {
        if (mate.heading_for != mate.position) mate.position = sent_as_player;
    }
}

Rank rank_of(std::string_view part) {
    if (part == "items" || part == "vehicles" || part == "parachutes" || part == "beacons" ||
        part == "lifts")
        return Rank::far;
    if (part == "clouds") return Rank::in_sight;
    return part == "grenades" ? Rank::near : Rank::always;
}

void offer_observation(Scene& scene, bool own) {
    leave_out_derived(scene.view);
    for_each_sent_part(
        [&]<class Format>(std::string_view name, auto part, Format, std::int32_t kind) {
            if (!own && (name == "self" || name == "ride")) return;
            for (int piece = 0; piece < Format::pieces; ++piece) {
                for (const auto& row : rows_in(scene.view.*part))
                    scene.offers.push_back({Format::pack(row, piece, kind), rank_of(name)});
            }
        });
}

}  // namespace

void compose(Scene& scene, VisibilityCache& visibility, const Viewpoint& viewpoint) {
    scene.offers.clear();
    scene.area = {};
    scene.neighbours = 0;
    if (viewpoint.subject == none) {
        scene.view = {};
        royale::observe_announcements(visibility.world(), scene.view);
    } else {
        const Composer composer{scene, visibility, viewpoint};
        scene.area = visibility.grid().around(composer.position);
        composer.offer_players();
        composer.observe(scene.view);
    }
    if (viewpoint.own) {
        const Woken woken{viewpoint.subject, visibility.woken(viewpoint.subject)};
        scene.offers.push_back({Entities::pack(woken)});
    }
    offer_observation(scene, viewpoint.own);
}

}  // namespace ringfall::net
