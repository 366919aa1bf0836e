#include "modes/cells/bots/encoder.hpp"

#include "engine/control/observation_rows.hpp"
#include "modes/cells/bots/attention.hpp"
#include "modes/cells/bots/compass.hpp"
#include "modes/cells/mode.hpp"
#include "modes/cells/perception/senses.hpp"
#include "modes/cells/state/commands.hpp"

namespace ringfall::cells {
namespace {

constexpr std::size_t split_choice = 1 + directions + 1;  // in the mask

// Cells are encoded from the centre of the agent's largest, with east as the x axis.
struct CellSpaces : Spaces {
    FeaturePart self;
    FeaturePart map;
    FeaturePart own;
    FeaturePart mates;
    FeaturePart enemies;
    FeaturePart pellets;
    FeaturePart viruses;

    explicit CellSpaces(const Scenario& scenario) {
        constexpr Length near = metres(60);
        const auto rows = [](std::size_t count) {
            return PartOptions{
                .rows = count, .length = near, .speed = metres(5), .steps = {"step"}};
        };
        mode = "cells";
        self = add_part<Player>(scenario, "self",
                                {.always = true, .length = near, .omitted = {"target", "pellets"}});
        map = add_part<MapEdges>(scenario, "map", {.always = true, .length = near});
        own = add_part<Sighting>(scenario, "own", rows(4));
        mates = add_part<Sighting>(scenario, "mates", rows(2));
        enemies = add_part<Sighting>(scenario, "enemies", rows(6));
        pellets = add_part<Spot>(scenario, "pellets", rows(8));
        viruses = add_part<Spot>(scenario, "viruses", rows(2));
        actions = {{"move", {"halt"}}, {"split", {"no", "yes"}}};
        for (int direction = 0; direction < directions; ++direction)
            actions[0].choices.push_back(fmt::format("heading_{}", 360 * direction / directions));
        reward_weights = {{"growth", percent(10)}, {"deaths", -one}, {"win", one}};
    }
};

class CellEncoder final : public SimpleEncoder<CellEncoder, CellSpaces> {
public:
    explicit CellEncoder(const Scenario& scenario) : SimpleEncoder(scenario) {}

    void observe(const Match& match, AgentId agent, std::span<Feature> features,
                 ActionMask mask) override {
        look_at_self(match, agent, view_);
        look_at_mates(match, view_, {heeded_mates});
        look_at_enemies(match, view_, {heeded_enemies});
        look_at_pellets(match, view_, {heeded_pellets});
        look_at_viruses(match, view_, {heeded_viruses});
        const Vec2 center = view_.largest.position;
        const Viewpoint from(at_height(center, 0), 0, view_.tick);
        const auto write_cells = [&](const FeaturePart& part, std::span<const Sighting> cells) {
            part.write_nearest(cells, &Sighting::position, every_row, from, features);
        };
        const auto write_food = [&](const FeaturePart& part, std::span<const Vec2> places) {
            part.write_nearest(places, std::identity(), every_row, from, features);
        };
        spaces().self.write(view_.self, from, features);
        spaces().map.write(MapEdges::around(center, *match.scenario().map), from, features);
        write_cells(spaces().own, view_.own);
        write_cells(spaces().mates, view_.mates);
        write_cells(spaces().enemies, view_.enemies);
        write_food(spaces().pellets, view_.pellets);
        write_food(spaces().viruses, view_.viruses);

        const Splitting& rules = settings_of(match.scenario()).splitting;
        const bool can_split = rules.allowed && view_.largest.radius >= rules.min_radius &&
                               std::ssize(view_.own) < rules.max_cells;
        mask[split_choice] = can_split ? 1 : 0;
    }

    void act(const Match& match, AgentId agent, ActionChoices choices,
             std::vector<Command>& commands) override {
        look_at_self(match, agent, view_);
        const Player& self = view_.self;
        const bool halts = choices[0] == 0;
        const Angle heading = halts ? self.heading : heading_of(choices[0] - 1);
        if (halts && self.order != Order::halt) commands.push_back(Commands::pack(Halt{agent}));
        if (!halts && (self.order != Order::steer || self.heading != heading))
            commands.push_back(Commands::pack(Steer{agent, heading}));
        if (choices[1] != 0) commands.push_back(Commands::pack(Split{agent, heading}));
    }

private:
    Observation view_;  // only for its storage
};

}  // namespace

std::unique_ptr<Encoder> make_encoder(const Scenario& scenario, const Level& /*level*/) {
    return std::make_unique<CellEncoder>(scenario);
}

}  // namespace ringfall::cells
