#include "modes/pursuit/bots/encoder.hpp"

#include "modes/pursuit/observation.hpp"
#include "modes/pursuit/settings.hpp"

namespace ringfall::pursuit {
namespace {

// From the heading. A hard turn keeps a bird turning at its full rate until it next decides.
constexpr std::array<Angle, 5> turn_choices{0, -full_turn / 48, full_turn / 48, -full_turn / 3,
                                            full_turn / 3};
constexpr std::array<Ratio, 3> pace_choices{one, one / 2, 0};

// Pursuit is encoded from where the bird is, with its heading as the x axis.
struct BirdSpaces : Spaces {
    FeaturePart self;
    FeaturePart map;
    std::array<FeaturePart, role_names.size()> others;  // by role

    explicit BirdSpaces(const Scenario& scenario) {
        constexpr Length near = metres(10);
        constexpr Speed brisk = metres(5);
        mode = "pursuit";
        self = add_part<Sighting>(
            scenario, "self",
            {.always = true, .speed = brisk, .omitted = {"position", "heading", "turn_rate"}});
        map = add_part<MapEdges>(scenario, "map", {.always = true, .length = near});
        const auto add_birds = [&](std::string_view name, std::size_t rows) {
            return add_part<Sighting>(scenario, name,
                                      {.rows = rows,
                                       .length = near,
                                       .speed = brisk,
                                       .omitted = {"role", "speed", "turn_rate"}});
        };
        others = {add_birds("eagles", 2), add_birds("hen", 1), add_birds("chicks", 5)};
        actions = {{"turn", {"straight", "left", "right", "hard_left", "hard_right"}},
                   {"pace", {"full", "half", "stop"}}};
        reward_weights = {{"team_kills", one}, {"team_deaths", -one}};
    }
};

class BirdEncoder final : public SimpleEncoder<BirdEncoder, BirdSpaces> {
public:
    explicit BirdEncoder(const Scenario& scenario) : SimpleEncoder(scenario) {}

    std::string_view role_of(const Scenario& scenario, AgentId agent) const override {
        const Role role = breed_of(settings_of(scenario), scenario, agent).role;
        return role_names[static_cast<std::size_t>(role)];
    }

    void perceive(const Match& /*match*/) override { view_.tick = none; }

    void observe(const Match& match, AgentId agent, std::span<Feature> features,
                 ActionMask /*mask*/) override {
        if (view_.tick == none) pursuit::observe(match, view_);
        const Sighting& self = bird(agent);
        const Viewpoint from(at_height(self.position, 0), self.heading, view_.tick);
        spaces().self.write(self, from, features);
        spaces().map.write(MapEdges::around(self.position, *match.scenario().map), from, features);
        for (const Role role : {Role::eagle, Role::hen, Role::chick}) {
            spaces().others[static_cast<std::size_t>(role)].write_nearest<Sighting>(
                view_.birds, &Sighting::position,
                [&](const Sighting& other) { return other.role == role && other.id != agent; },
                from, features);
        }
    }

    void act(const Match& /*match*/, AgentId agent, ActionChoices choices,
             std::vector<Command>& commands) override {
        const Angle course = wrapped(bird(agent).heading + turn_choices[choices[0]]);
        commands.push_back(Commands::pack(Steer{agent, course, pace_choices[choices[1]]}));
    }

private:
    const Sighting& bird(AgentId agent) const {
        return *std::ranges::lower_bound(view_.birds, agent, {}, &Sighting::id);
    }

    Observation view_;  // which all birds share
};

}  // namespace

std::unique_ptr<Encoder> make_encoder(const Scenario& scenario, const Level& /*level*/) {
    return std::make_unique<BirdEncoder>(scenario);
}

}  // namespace ringfall::pursuit
