#include "modes/pursuit/step.hpp"

#include "engine/motion/slide.hpp"

namespace ringfall::pursuit {
namespace {

void apply_commands(World& world, std::span<const Command> commands) {
    for (const Command& command : commands) {
        if (command.kind != Commands::kind<Steer> || !world.alive(agent_of(command))) continue;
        const Steer order{command.values[0], command.values[1], command.values[2]};
        Bird& bird = world.birds[world.slot_of(order.agent)];
        bird.course = wrapped(order.course);
        bird.pace = std::clamp(order.pace, 0, one);
    }
}

// An eagle turns only as it flies, so slowing down does not tighten its circle. The others turn on
// the spot.
void move_birds(World& world) {
    // As World::this_tick(), whose divisions would be a fifth of the step.
    const std::int32_t rate = world.scenario().tick_rate;
    const auto this_tick = [rate, beat = world.tick() % rate, per = Divider(rate)](Fixed amount) {
        const Fixed rest = amount - per(amount) * rate;
        return per(amount) + per(rest * (beat + 1)) - per(rest * beat);
    };
    world.before.clear();
    for (Bird& bird : world.birds) {
        const Breed& breed = world.breed(bird.id);
        const Fixed degrees = times(*breed.turn_rate, bird.role == Role::eagle ? bird.pace : one);
        const Angle most = this_tick(from_degrees(degrees));
        const Angle turn = std::clamp(turn_between(bird.heading, bird.course), -most, most);
        const Angle chord = bird.heading + turn / 2;  // so that a turn keeps to its true circle
        bird.heading = wrapped(bird.heading + turn);

        world.before.push_back(bird.position);
        const Length stride = this_tick(times(*breed.speed, bird.pace));
        if (stride == 0) continue;
        bird.position = slide(world.map(), bird.position, polar(chord, stride), breed.radius);
    }
}

// When in this tick two birds first come within reach of each other.
std::optional<Share> meeting(const World& world, std::size_t a, std::size_t b, Length reach) {
    const Vec2 from = world.before[a] - world.before[b];
    const Vec2 to = world.birds[a].position - world.birds[b].position;
    if (!within(from, {}, reach + std::abs(to.x - from.x) + std::abs(to.y - from.y)))
        return std::nullopt;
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
            world.emit(Events::pack(Block{eagle.id, hen.id, met}));
        }
        eagle.last_block = world.tick();
    }
    const Length push = std::min(wing - distance(eagle.position, hen.position),
                                 distance(world.before[hen_slot], hen.position));
    if (push <= 0) return;
    eagle.position = slide(world.map(), eagle.position, with_length(met - hen_then, push),
                           world.breed(eagle.id).radius);
}

void block_eagles(World& world) {
    if (world.settings.wingspan == 0) return;
    for (std::size_t hen = 0; hen < world.birds.size(); ++hen) {
        if (world.birds[hen].role != Role::hen) continue;
        for (std::size_t eagle = 0; eagle < world.birds.size(); ++eagle) {
            if (world.birds[eagle].role == Role::eagle) block(world, eagle, hen);
        }
    }
}

// A chick goes to the eagle that reaches it first.
void capture_chicks(World& world) {
    for (std::size_t slot = 0; slot < world.birds.size(); ++slot) {
        const Bird& chick = world.birds[slot];
        if (chick.role != Role::chick) continue;
        const Bird* captor = nullptr;
        std::pair<Share, std::uint64_t> soonest;
        for (std::size_t other = 0; other < world.birds.size(); ++other) {
            const Bird& eagle = world.birds[other];
            if (eagle.role != Role::eagle) continue;
            const auto share = meeting(world, other, slot, world.settings.capture_radius);
            if (!share) continue;
            const std::pair when{*share, world.tie_break(eagle.id)};
            if (captor != nullptr && when >= soonest) continue;
            captor = &eagle;
            soonest = when;
        }
        if (captor == nullptr) continue;
        world.kill({chick.id, captor->id, Cause::captured,
                    distance(captor->position, chick.position), chick.position,
                    world.breed(chick.id).radius});
    }
    std::erase_if(world.birds, [&](const Bird& bird) { return !world.alive(bird.id); });
}

void judge_outcome(World& world) {
    const Settings& settings = world.settings;
    if (settings.eagles == none || settings.flock == none) {
        if (world.time_is_up()) world.end(Outcome::timeout);
    } else if (std::ranges::count(world.birds, Role::chick, &Bird::role) == 0) {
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
