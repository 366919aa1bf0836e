#include "modes/tanks/bots/encoder.hpp"

#include "modes/tanks/bots/prospects.hpp"
#include "modes/tanks/bots/vicinity.hpp"
#include "modes/tanks/flight.hpp"

namespace ringfall::tanks {
namespace {

constexpr std::array<std::string_view, 5> own_move_names{"stay", "forward", "back", "left",
                                                         "right"};
constexpr std::size_t fire_choice = own_move_names.size() + 1;  // in the mask
constexpr std::size_t most_bullets = 32;                        // that count in a crowd

Angle angle_of(Move facing) {
    return move_angles[static_cast<std::size_t>(facing)];
}

// The moves of own_move_names, for a tank that faces this way.
std::array<Move, 5> own_moves(Move facing) {
    using enum Move;
    switch (facing) {
        case down: return {stay, down, up, right, left};
        case left: return {stay, left, right, down, up};
        case right: return {stay, right, left, up, down};
        default: return all_moves;
    }
}

// A tank with its directions as an angle and a vector, which can be turned to the viewer's.
struct SeenTank {
    static constexpr std::string_view name = "tank";
    Vec2 position;
    Angle facing = 0;
    Vec2 velocity;
    Health health = 0;
    Tick reload = 0;

    void declare(Fields& f) const {
        f.add("position", position);
        f.add("facing", facing, Unit::angle);
        f.add("velocity", velocity, Unit::speed);
        f.add("health", health, Unit::health);
        f.add("reload", reload);
    }
};

struct SeenBullet {
    static constexpr std::string_view name = "bullet";
    Vec2 position;
    Vec2 velocity;

    void declare(Fields& f) const {
        f.add("position", position);
        f.add("velocity", velocity, Unit::speed);
    }
};

// Tanks are encoded from where the tank is, with its facing as the x axis.
struct TankSpaces : Spaces {
    FeaturePart self;
    FeaturePart map;
    std::array<FeaturePart, own_move_names.size()> prospects;
    FeaturePart enemies;
    FeaturePart mates;
    FeaturePart bullets;

    explicit TankSpaces(const Scenario& scenario) {
        const auto rows = [](std::size_t count) {
            return PartOptions{.rows = count, .length = metres(100), .speed = metres(100)};
        };
        mode = "tanks";
        self = add_part<SeenTank>(
            scenario, "self",
            {.always = true, .speed = metres(100), .omitted = {"position", "facing"}});
        map = add_part<MapEdges>(scenario, "map", {.always = true, .length = metres(100)});
        for (std::size_t i = 0; i < prospects.size(); ++i)
            prospects[i] = add_part<Prospect>(scenario, own_move_names[i], {.always = true});
        enemies = add_part<SeenTank>(scenario, "enemies", rows(3));
        mates = add_part<SeenTank>(scenario, "mate", rows(1));
        bullets = add_part<SeenBullet>(scenario, "bullets", rows(3));
        actions = {{"move", as_labels(own_move_names)}, {"gun", {"hold", "fire"}}};
        reward_weights = {{"kills", one}, {"deaths", -3 * one}, {"win", one}};
    }
};

class TankEncoder final : public SimpleEncoder<TankEncoder, TankSpaces> {
public:
    explicit TankEncoder(const Scenario& scenario) : SimpleEncoder(scenario) {}

    void perceive(const Match& /*match*/) override { vicinity_.forget(); }

    void observe(const Match& match, AgentId agent, std::span<Feature> features,
                 ActionMask mask) override {
        const Scenario& scenario = match.scenario();
        const Observation field = tanks::observe(match);
        const Tank& self = tank_of(field, agent);
        const Observation view = vicinity_.of(scenario, field, self, {.most = most_bullets});
        const Viewpoint from(at_height(self.position, 0), angle_of(self.facing), view.tick);
        spaces().self.write(seen(scenario, self), from, features);
        spaces().map.write(MapEdges::around(self.position, *scenario.map), from, features);

        const auto prospects = prospects_of(scenario, view, self);
        const std::array<Move, 5> moves = own_moves(self.facing);
        for (std::size_t i = 0; i < moves.size(); ++i)
            spaces().prospects[i].write(prospects[static_cast<std::size_t>(moves[i])], from,
                                        features);

        const auto write_tanks = [&](const FeaturePart& part, bool mates) {
            const TeamId team = scenario.roster[agent].team;
            const auto wanted = [&](const Tank& tank) {
                return tank.id != agent && (scenario.roster[tank.id].team == team) == mates;
            };
            part.write_nearest(view.tanks, &Tank::position, wanted, from, features,
                               [&](const Tank& tank) { return seen(scenario, tank); });
        };
        write_tanks(spaces().enemies, false);
        if (scenario.teams[scenario.roster[agent].team].members.size() > 1)
            write_tanks(spaces().mates, true);

        const Settings& rules = settings_of(scenario);
        const auto place_of = [&](const Bullet& bullet) {
            return flight_of(bullet, scenario.tick_rate).position;
        };
        spaces().bullets.write_nearest(
            view.bullets, place_of,
            [&](const Bullet& bullet) { return may_hurt(rules, scenario, bullet.shooter, agent); },
            from, features,
            [&](const Bullet& bullet) { return SeenBullet{place_of(bullet), bullet.velocity}; });
        mask[fire_choice] = self.reload == 0 ? 1 : 0;
    }

    void act(const Match& match, AgentId agent, ActionChoices choices,
             std::vector<Command>& commands) override {
        const Tank& self = tank_of(tanks::observe(match), agent);
        const Move move = own_moves(self.facing)[choices[0]];
        if (move != self.move) commands.push_back(Commands::pack(Drive{agent, move}));
        if (choices[1] != 0) commands.push_back(Commands::pack(Fire{agent}));
    }

private:
    static const Tank& tank_of(const Observation& view, AgentId agent) {
        return *std::ranges::lower_bound(view.tanks, agent, {}, &Tank::id);
    }

    static SeenTank seen(const Scenario& scenario, const Tank& tank) {
        const Speed speed = hull_of(settings_of(scenario), scenario, tank.id).speed;
        return {tank.position, angle_of(tank.facing), step_of(tank.move, speed), tank.health,
                tank.reload};
    }

    Vicinity vicinity_;
};

}  // namespace

std::unique_ptr<Encoder> make_encoder(const Scenario& scenario, const Level& /*level*/) {
    return std::make_unique<TankEncoder>(scenario);
}

}  // namespace ringfall::tanks
