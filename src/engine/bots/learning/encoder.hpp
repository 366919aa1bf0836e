#pragma once

#include <memory>

#include "engine/bots/learning/features.hpp"
#include "engine/control/controller.hpp"
#include "engine/control/policy.hpp"
#include "engine/scenario/scenario.hpp"

namespace ringfall {

class Level;

// What the learners of one scenario see and may do. A mode derives from it to keep its parts.
struct Spaces {
    std::string mode;
    std::vector<std::string> features;
    std::vector<ActionPart> actions;
    std::map<std::string, Ratio> reward_weights;  // the default ones, by term; the rest are 0

    std::size_t choice_count() const {
        std::size_t count = 0;
        for (const ActionPart& part : actions) count += part.choices.size();
        return count;
    }

    template <class Row>
    FeaturePart add_part(const Scenario& scenario, std::string_view name,
                         const PartOptions& options) {
        return {name, layout_of<Row>(), options, scenario.schema, scenario.tick_rate, features};
    }
};

// A flag for each choice of each part of an action: whether it may have an effect now.
using ActionMask = std::span<std::uint8_t>;

// The index of one choice for each part.
using ActionChoices = std::span<const std::int32_t>;

// Turns a mode's observations into numbers, and numbers into its commands, for some seats of one
// match. The learning environment and the policy bot share it, so they cannot disagree. In each
// tick, perceive() comes first, then observe() and act() for those who decide, then carry_on().
class Encoder {
public:
    virtual ~Encoder() = default;

    virtual const Spaces& spaces() const = 0;

    // Empty in a mode without roles.
    virtual std::string_view role_of(const Scenario& /*scenario*/, AgentId /*agent*/) const {
        return {};
    }

    // Whether a dead agent may yet come back into the match.
    virtual bool may_return(const Match& /*match*/, AgentId /*agent*/) const { return false; }

    // One with the same memory, for a copy of the match.
    virtual std::unique_ptr<Encoder> copy() const = 0;

    // From now on it is shown a match that was restored from `played`, of the scenario that `model`
    // was made for. It keeps its memory.
    virtual void adopt(const Match& played, const Encoder& model) = 0;

    // Forgets the last match. The new one may be at any tick.
    virtual void begin(const Match& /*match*/, Seed /*seed*/, Seats /*seats*/) {}

    virtual void perceive(const Match& /*match*/) {}

    // For a living agent. The features come as zeros, and the mask as ones.
    virtual void observe(const Match& match, AgentId agent, std::span<Feature> features,
                         ActionMask mask) = 0;

    // After observe(), with choices that its mask allows.
    virtual void act(const Match& match, AgentId agent, ActionChoices choices,
                     std::vector<Command>& commands) = 0;

    // Adds the commands of actions that outlast a tick, such as following a route.
    virtual void carry_on(const Match& /*match*/, std::vector<Command>& /*commands*/) {}
};

// The base of an encoder whose only state is its spaces, since it remembers nothing.
template <class Derived, class ModeSpaces>
class SimpleEncoder : public Encoder {
public:
    const ModeSpaces& spaces() const final { return *spaces_; }

    std::unique_ptr<Encoder> copy() const final {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }

    void adopt(const Match& /*played*/, const Encoder& model) override {
        spaces_ = static_cast<const SimpleEncoder&>(model).spaces_;
    }

private:
    friend Derived;

    explicit SimpleEncoder(const Scenario& scenario)
        : spaces_(std::make_shared<const ModeSpaces>(scenario)) {}

    std::shared_ptr<const ModeSpaces> spaces_;
};

// The scenario and the level must outlive the encoder.
using EncoderFactory = std::unique_ptr<Encoder> (*)(const Scenario&, const Level&);

// Where an agent stands in the map, which its own frame of reference would hide.
struct MapEdges {
    static constexpr std::string_view name = "map";
    Vec2 center;
    Vec2 side;  // the nearest point of the west or east edge
    Vec2 end;   // and of the north or south one

    static MapEdges around(Vec2 place, const Map& map) {
        const Vec2 size = map.size();
        return {{size.x / 2, size.y / 2},
                {2 * place.x < size.x ? 0 : size.x, place.y},
                {place.x, 2 * place.y < size.y ? 0 : size.y}};
    }

    void declare(Fields& f) const {
        f.add("center", center);
        f.add("side", side);
        f.add("end", end);
    }
};

}  // namespace ringfall
