#include "modes/royale/bots/config.hpp"

#include "engine/bots/learning/policy_config.hpp"
#include "modes/royale/bots/controller.hpp"
#include "modes/royale/bots/learning/encoder.hpp"
#include "modes/royale/mode.hpp"

namespace ringfall::royale {
namespace {

constexpr std::array<std::string_view, 4> bot_names{"survivor", "idle", "random", "waypoints"};

Keys choice_keys(BotChoice& c) {
    Keys keys{key("name", "Which bot", c.name, bot_names)};
    if (c.name == BotChoice::Name::survivor) {
        return keys + Keys{key("temperament", "A name in bots.temperaments; drawn if absent",
                               c.temperament),
                           key("skill", "A name in bots.skills; drawn if absent", c.skill),
                           key("model", "Instead of bots.planner.model", c.model, model_names),
                           key("landing", "Where it lands from the plane, or as near as it can",
                               c.landing, any_coordinate)};
    }
    if (c.name == BotChoice::Name::waypoints) {
        return keys + Keys{required(key("points", "This bot needs points to visit", c.points,
                                        any_coordinate)),
                           key("route", "Whether it finds a way around walls", c.route)};
    }
    return keys;
}

template <class Trait>
void check_trait(const std::optional<std::string>& name, const std::map<std::string, Trait>& known,
                 const std::string& path) {
    if (!name || known.contains(*name)) return;
    std::string names;
    for (const auto& entry : known) names += (names.empty() ? "" : ", ") + entry.first;
    reject(path, fmt::format("\"{}\"", *name),
           names.empty() ? "a name under \"bots\"; the shipped scenario base has some" : names);
}

// Null if the scenario has none to draw.
template <class Trait>
const std::pair<const std::string, Trait>* pick_trait(const std::optional<std::string>& name,
                                                      const std::map<std::string, Trait>& known,
                                                      Random random) {
    if (name) return &*known.find(*name);
    std::int64_t total = 0;
    for (const auto& entry : known) total += entry.second.share;
    std::int64_t ticket = total == 0 ? 0 : random.below(total);
    for (const auto& entry : known) {
        ticket -= entry.second.share;
        if (ticket < 0) return &entry;
    }
    return nullptr;
}

template <class Trait>
std::vector<std::string> possible_traits(const std::optional<std::string>& name,
                                         const std::map<std::string, Trait>& known) {
    if (name) return {*name};
    std::vector<std::string> names;
    for (const auto& entry : known) {
        if (entry.second.share > 0) names.push_back(entry.first);
    }
    return names;
}

}  // namespace

Keys RoyaleBotConfig::keys() {
    return {
        key("planner", "How survivors plan a rotation", planner_),
        key("own_places", "Whether each team lands at a place of its own, as in a tournament",
            own_places_),
        key("temperaments", "Ways to play, by name", temperaments_),
        key("skills", "Levels of skill, by name", skills_),
    };
}

Slot RoyaleBotConfig::bot_slot(std::size_t group) {
    if (group >= choices_.size()) choices_.resize(group + 1);
    return {ObjectSlot{[this, group] { return choice_keys(choices_[group]); }, "name"}};
}

void RoyaleBotConfig::resolve(const Scenario& scenario, const Level& level) {
    for (std::size_t group = 0; group < choices_.size(); ++group) {
        const std::string path = fmt::format("agents.{}.bot", group);
        check_trait(choices_[group].temperament, temperaments_, path + ".temperament");
        check_trait(choices_[group].skill, skills_, path + ".skill");
        if (const std::optional<Vec2> landing = choices_[group].landing)
            require_on_map(*scenario.map, *landing, path + ".landing");
    }
    level_ = &level;
    const Settings& rules = settings_of(scenario);
    context_.emplace(BotContext{scenario, *scenario.map, rules, planner_,
                                LootMap(*scenario.map, rules), rate_guns(rules.gear)});
    // Many will be out of the plane's reach.
    if (own_places_)
        context_->team_places = context_->loot.spread_places(8 * scenario.teams.size());
}

std::string RoyaleBotConfig::describe(AgentId agent, Seed seed) const {
    const BotChoice& choice = choice_of(agent);
    const auto* temperament =
        pick_trait(choice.temperament, temperaments_, Random::stream(seed, "temperament", agent));
    if (choice.name == BotChoice::Name::survivor && temperament != nullptr)
        return temperament->first;
    return std::string(bot_names[static_cast<int>(choice.name)]);
}

std::string RoyaleBotConfig::skill_of(AgentId agent, Seed seed) const {
    const BotChoice& choice = choice_of(agent);
    const auto* skill = pick_trait(choice.skill, skills_, Random::stream(seed, "skill", agent));
    return choice.name == BotChoice::Name::survivor && skill != nullptr ? skill->first : "";
}

BotVariety RoyaleBotConfig::variety(AgentId agent) const {
    const BotChoice& choice = choice_of(agent);
    BotVariety variety;
    if (choice.name == BotChoice::Name::survivor) {
        variety = {possible_traits(choice.temperament, temperaments_),
                   possible_traits(choice.skill, skills_)};
    }
    if (variety.names.empty()) variety.names = {describe(agent, 0)};
    return variety;
}

void RoyaleBotConfig::shape(Mind& mind, AgentId agent, Seed seed) const {
    static constexpr Temperament plain_temperament;
    static constexpr Skill plain_skill;
    const BotChoice& choice = choice_of(agent);
    const auto* temperament =
        pick_trait(choice.temperament, temperaments_, Random::stream(seed, "temperament", agent));
    const auto* skill = pick_trait(choice.skill, skills_, Random::stream(seed, "skill", agent));
    mind.temperament = temperament != nullptr ? &temperament->second : &plain_temperament;
    mind.skill = skill != nullptr ? &skill->second : &plain_skill;
    mind.model = choice.model.value_or(planner_.model);
    mind.given_landing = choice.landing;

    const Scenario& scenario = context_->scenario;
    const TeamId team = scenario.roster[agent].team;
    const auto teams = narrow(std::ssize(scenario.teams));
    mind.team_seed = Random::stream(seed, "team", team).next();
    mind.turn_to_pick.reset();
    if (own_places_)
        mind.turn_to_pick = (team + Random::stream(seed, "picks").below(teams)) % teams;
}

std::unique_ptr<Bots> RoyaleBotConfig::make_bots() const {
    return make_royale_bots(*this);
}

std::unique_ptr<BotConfig> make_bot_config() {
    return std::make_unique<WithPolicies<RoyaleBotConfig, learning::make_encoder>>();
}

}  // namespace ringfall::royale
