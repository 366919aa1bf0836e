#include "modes/pursuit/step.hpp"

#include "engine/motion/slide.hpp"

namespace ringfall::pursuit {
namespace {

void apply_commands(World& world, std::span<const Command> commands) {
    for (const Command& command : commands) {
        const std::optional<Steer> order = Commands::as<Steer>(command);
        if (!order || !world.alive(order->agent)) continue;
        Bird& bird = world.birds[world.slot_of(order->agent)];
        bird.course = wrapped(order->course);
        bird.pace = std::clamp(order->pace, 0, one);
    }
}

// An eagle turns only as it flies, so slowing down does not tighten its circle. The others turn on
// the spot.
void move_birds(World& world) {
    const TickShare share = world.tick_share();
    const Map& map = world.map();
    world.before.resize(world.birds.size());
    for (std::size_t slot = 0; slot < world.birds.size(); ++slot) {
        Bird& bird = world.birds[slot];
        const BirdSettings& own = world.bird_settings(bird.id);
        const Angle turn_rate = bird.role == Role::eagle
                                    ? from_degrees(times(*own.turn_rate, bird.pace))
                                    : world.sightings[slot].turn_rate;
        const Angle most = share.of(turn_rate);
        const Angle turn = std::clamp(turn_between(bird.heading, bird.course), -most, most);
        const Angle chord = bird.heading + turn / 2;  // so that a turn keeps to its true circle
        bird.heading = wrapped(bird.heading + turn);

        const Vec2 from = world.before[slot] = bird.position;
        const Length stride = bird.pace == 0 ? 0 : share.of(times(*own.speed, bird.pace));
        if (stride == 0) continue;
        const Vec2 step = polar(chord, stride);
        bird.position = world.settings.open_ground ? keep_on_map(map, from, from + step, own.radius)
                                                   : slide(map, from, step, own.radius);
    }
}

// The box round a bird's way in this tick.
Box way_of(const World& world, std::size_t slot, Length margin = 0) {
    return box_around(world.before[slot], world.birds[slot].position, margin);
}

void index_ways(World& world, std::span<const std::size_t> slots) {
    world.ways.fill(slots.size(), [&](std::size_t i) {
        return BoxTree::Bounds{way_of(world, slots[i]), world.tie_break(world.birds[slots[i]].id)};
    });
}

// When in this tick two birds first come within reach of each other.
inline std::optional<Share> meeting(const World& world, std::size_t a, std::size_t b,
                                    Length reach) {
    const Vec2 from = world.before[a] - world.before[b];
    const Vec2 to = world.birds[a].position - world.birds[b].position;
    if (!within(from, {}, reach + std::abs(to.x - from.x) + std::abs(to.y - from.y)))
        return std::nullopt;
    if (within(from, {}, reach)) return 0;
    const std::optional<Span> inside = clip(from, to, {{}, reach});
    return inside ? std::optional(inside->enter) : std::nullopt;
}

// The eagle stops where it meets the wings, until it has turned away. A hen that walks on pushes
// it before her.
void block(World& world, std::size_t eagle_slot, std::size_t hen_slot) {
    const Length wing = world.settings.wingspan / 2;
    const std::optional<Share> contact = meeting(world, eagle_slot, hen_slot, wing);
    if (!contact) return;
    Bird& eagle = world.birds[eagle_slot];
    const Bird& hen = world.birds[hen_slot];
    const Vec2 start = world.before[eagle_slot];
    const Vec2 met = along(start, eagle.position, *contact);
    const Vec2 hen_then = along(world.before[hen_slot], hen.position, *contact);
    if (dot(eagle.position - start, hen_then - met) > 0) {
        eagle.position = met;
        if (eagle.last_block == none ||
            world.tick() - eagle.last_block > world.scenario().tick_rate) {
            world.blocks.push_back({eagle.id, hen.id, met});
        }
        eagle.last_block = world.tick();
    }
    const Length push = std::min(wing - distance(eagle.position, hen.position),
                                 distance(world.before[hen_slot], hen.position));
    if (push <= 0) return;
    eagle.position = slide(world.map(), eagle.position, with_length(met - hen_then, push),
                           world.bird_settings(eagle.id).radius);
}

// The hens act in the order of the roster, and each may push the eagle into a later one's wings.
void block_eagle(World& world, std::size_t eagle) {
    const std::span<const std::size_t> hens = world.slots_of(Role::hen);
    const Length wing = world.settings.wingspan / 2;
    const Vec2& position = world.birds[eagle].position;
    Box searched;
    const auto find_hens_from = [&](std::size_t first) {
        searched = way_of(world, eagle, wing);
        world.hens_near.clear();
        world.ways.for_each_near(searched, wing, [&](std::size_t i) {
            if (hens[i] >= first) world.hens_near.push_back(hens[i]);
        });
        std::ranges::stable_sort(world.hens_near, std::greater());
    };
    find_hens_from(0);
    while (!world.hens_near.empty()) {
        const std::size_t hen = world.hens_near.back();
        world.hens_near.pop_back();
        block(world, eagle, hen);
        if (searched.nearest(position) != position) find_hens_from(hen + 1);
    }
}

void block_eagles(World& world) {
    if (world.settings.wingspan == 0) return;
    index_ways(world, world.slots_of(Role::hen));
    world.blocks.clear();
    for (const std::size_t eagle : world.slots_of(Role::eagle)) block_eagle(world, eagle);
    if (world.blocks.empty()) return;
    std::ranges::stable_sort(world.blocks, {},
                             [](const Block& each) { return std::pair(each.hen, each.eagle); });
    for (const Block& each : world.blocks) world.emit(Events::pack(each));
}

// A chick goes to the eagle that reaches it first.
void capture_chicks(World& world) {
    const std::span<const std::size_t> eagles = world.slots_of(Role::eagle);
    const Length reach = world.settings.capture_radius;
    index_ways(world, eagles);
    for (const std::size_t slot : world.slots_of(Role::chick)) {
        const Bird& chick = world.birds[slot];
        const Bird* captor = nullptr;
        std::pair<Share, std::uint64_t> soonest{INT32_MAX, 0};
        const auto may_be_sooner = [&](const BoxTree::Bounds& bounds, Area gap) {
            return gap <= square(reach) && std::pair(Share{0}, bounds.rank) < soonest;
        };
        world.ways.search(way_of(world, slot), may_be_sooner, [&](std::size_t i) {
            const std::optional<Share> share = meeting(world, eagles[i], slot, reach);
            if (!share) return;
            const Bird& eagle = world.birds[eagles[i]];
            const std::pair when{*share, world.tie_break(eagle.id)};
            if (when >= soonest) return;
            captor = &eagle;
            soonest = when;
        });
        if (captor == nullptr) continue;
        world.kill({chick.id, captor->id, Cause::captured,
                    distance(captor->position, chick.position), chick.position,
                    world.bird_settings(chick.id).radius});
    }
    if (world.living() == std::ssize(world.birds)) return;
    std::erase_if(world.birds, [&](const Bird& bird) { return !world.alive(bird.id); });
    world.rebuild_caches();
}

void judge_outcome(World& world) {
    const Settings& settings = world.settings;
    if (settings.eagles == none || settings.flock == none) {
        if (world.time_is_up()) world.end(Outcome::timeout);
    } else if (world.slots_of(Role::chick).empty()) {
        world.end(Outcome::win, settings.eagles);
    } else if (world.time_is_up()) {
        world.end(Outcome::win, settings.flock);
    }
}

}  // namespace

void step(World& world, std::span<const Command> commands) {
    apply_commands(world, commands);
    move_birds(world);
    block_eagles(world);
    capture_chicks(world);
    judge_outcome(world);
}

}  // namespace ringfall::pursuit
