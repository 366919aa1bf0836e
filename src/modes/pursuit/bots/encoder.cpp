#include "modes/pursuit/bots/encoder.hpp"

#include "modes/pursuit/bots/survey.hpp"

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

    // For a hen: her last chick, and what the eagle nearest to that has before it.
    FeaturePart last_chick;
    FeaturePart threat_to_self;
    FeaturePart threat_to_chick;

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
        const auto add_place = [&](std::string_view name) {
            return add_part<Sighting>(
                scenario, name,
                {.always = true,
                 .length = near,
                 .omitted = {"role", "heading", "velocity", "speed", "turn_rate"}});
        };
        last_chick = add_place("last_chick");
        threat_to_self = add_place("from_eagle.hen");
        threat_to_chick = add_place("from_eagle.chick");
        actions = {{"turn", {"straight", "left", "right", "hard_left", "hard_right"}},
                   {"pace", {"full", "half", "stop"}}};
        reward_weights = {{"team_kills", one}, {"team_deaths", -one}};
    }
};

class BirdEncoder final : public SimpleEncoder<BirdEncoder, BirdSpaces> {
public:
    explicit BirdEncoder(const Scenario& scenario) : SimpleEncoder(scenario) {}

    std::string_view role_of(const Scenario& scenario, AgentId agent) const override {
        const Role role = bird_settings_of(settings_of(scenario), scenario, agent).role;
        return role_names[static_cast<std::size_t>(role)];
    }

    void perceive(const Match& /*match*/) override { has_looked_ = false; }

    void adopt(const Match& played, const Encoder& model) override {
        SimpleEncoder::adopt(played, model);
        has_looked_ = false;
    }

    void observe(const Match& match, AgentId agent, std::span<Feature> features,
                 ActionMask /*mask*/) override {
        if (!std::exchange(has_looked_, true)) survey_.look(match);
        const Observation& view = survey_.view();
        const Sighting& self = *view.find(agent);
        const Viewpoint from(at_height(self.position, 0), self.heading, view.tick);
        spaces().self.write(self, from, features);
        spaces().map.write(MapEdges::around(self.position, *match.scenario().map), from, features);
        for (const Role role : {Role::eagle, Role::hen, Role::chick}) {
            const FeaturePart& part = spaces().others[static_cast<std::size_t>(role)];
            part.write_nearest(
                survey_.nearest(role, self.position, part.rows() + 1),
                [&](std::size_t slot) { return view.birds[slot].position; },
                [&](std::size_t slot) { return view.birds[slot].id != agent; }, from, features,
                [&](std::size_t slot) -> const Sighting& { return view.birds[slot]; });
        }
        if (self.role == Role::hen) observe_threat(self, from, features);
    }

    void act(const Match& match, AgentId agent, ActionChoices choices,
             std::vector<Command>& commands) override {
        const Angle heading = pursuit::observe(match).find(agent)->heading;
        const Angle course = wrapped(heading + turn_choices[choices[0]]);
        commands.push_back(Commands::pack(Steer{agent, course, pace_choices[choices[1]]}));
    }

private:
    void observe_threat(const Sighting& hen, const Viewpoint& from, std::span<Feature> features) {
        const Observation& view = survey_.view();
        const std::span<const std::size_t> brood = survey_.brood_of(&hen - view.birds.data());
        if (brood.empty()) return;
        const Sighting& last = view.birds[brood.back()];
        spaces().last_chick.write(last, from, features);
        const Sighting* eagle = survey_.nearest(Role::eagle, last.position);
        if (eagle == nullptr) return;
        const Viewpoint from_eagle(at_height(eagle->position, 0), eagle->heading, view.tick);
        spaces().threat_to_self.write(hen, from_eagle, features);
        spaces().threat_to_chick.write(*survey_.nearest(Role::chick, eagle->position), from_eagle,
                                       features);
    }

    Survey survey_;  // which all birds share
    bool has_looked_ = false;
};

}  // namespace

std::unique_ptr<Encoder> make_encoder(const Scenario& scenario, const Level& /*level*/) {
    return std::make_unique<BirdEncoder>(scenario);
}

}  // namespace ringfall::pursuit
