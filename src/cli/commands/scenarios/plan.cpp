#include "cli/commands/commands.hpp"
#include "cli/options/point_option.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "io/text.hpp"
#include "modes/royale/bots/planner/itinerary.hpp"

namespace ringfall::cli {
namespace {

using royale::Candidate;
using royale::Itinerary;

Json candidate_json(const Candidate& c) {
    return {{"target", point_json(c.target)},
            {"exposure", decimal_json(c.exposure)},
            {"travel_time", decimal_json(c.travel_time)},
            {"cost", decimal_json(c.cost())},
            {"origin", royale::origin_names[static_cast<int>(c.origin)]},
            {"routed", c.routed},
            {"terms",
             {{"zone", decimal_json(c.zone)},
              {"travel", decimal_json(c.travel)},
              {"following", decimal_json(c.following)},
              {"threat", decimal_json(c.threat)},
              {"loot", decimal_json(c.loot)},
              {"style", decimal_json(c.style)}}}};
}

Json leg_json(const Itinerary::Leg& leg, int tick_rate) {
    Json json = candidate_json(leg.plan.choice());
    json["start"] = point_json(leg.start);
    json["center"] = point_json(leg.phase.to.center);
    json["radius"] = decimal_json(leg.phase.to.radius);
    json["leave_by"] = seconds_json(leg.plan.latest_start, tick_rate);
    for (const Candidate& candidate : leg.plan.candidates)
        json["candidates"].push_back(candidate_json(candidate));
    return json;
}

void print_leg(const Itinerary::Leg& leg, std::size_t number, int tick_rate) {
    const auto real = [](std::int64_t value) { return static_cast<double>(value) / one; };
    const Circle& circle = leg.phase.to;
    say("Phase {} at {}: from ({:.1f}, {:.1f}) into radius {:.1f} around ({:.1f}, {:.1f}); leave "
        "by {}",
        number, clock_time(leg.phase.announce, tick_rate), real(leg.start.x), real(leg.start.y),
        real(circle.radius), real(circle.center.x), real(circle.center.y),
        clock_time(leg.plan.latest_start, tick_rate));
    say("  origin          x         y  travel,s  exposed,s |    zone  travel following  threat    "
        "loot   style |     cost");
    for (const Candidate& c : leg.plan.candidates) {
        say("{} {:<7}{:10.3f}{:10.3f}{:10.3f}{:11.3f} |{:8.2f}{:8.2f}{:10.2f}{:8.2f}{:8.2f}{:8.2f} "
            "|{:9.3f}",
            &c == &leg.plan.choice() ? '*'
            : c.routed               ? '+'
                                     : ' ',
            royale::origin_names[static_cast<int>(c.origin)], real(c.target.x), real(c.target.y),
            real(c.travel_time), real(c.exposure), real(c.zone), real(c.travel), real(c.following),
            real(c.threat), real(c.loot), real(c.style), real(c.cost()));
    }
}

struct PlanAction : Action {
    ScenarioOptions source;
    std::string agent;
    std::string model;
    std::optional<Seed> seed;
    std::optional<std::string> from;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        arguments.required("--agent", agent, "The agent's name");
        arguments.choice("--model", model, as_labels(royale::model_names),
                         "The planner's model; the agent's own if absent");
        arguments.seed("--seed", seed, "The seed of the circles; the scenario's if absent");
        arguments.option("--from", from, "X,Y in metres; where the agent starts if absent");
    }

    Exit run() override {
        const GamePtr game = source.load();
        const Scenario& scenario = game->scenario;
        const auto* bot_config =
            dynamic_cast<const royale::RoyaleBotConfig*>(game->bot_config.get());
        if (bot_config == nullptr) fail("the bots of mode {} plan no rotations", game->mode->name);
        const auto& names = royale::model_names;
        const auto chosen =
            static_cast<royale::Model>(std::ranges::find(names, model) - names.begin());
        const Itinerary itinerary = royale::plan_itinerary(
            *bot_config, agent_of_option(agent, scenario.schema), seed.value_or(scenario.seed),
            model.empty() ? std::nullopt : std::optional(chosen),
            from ? std::optional(parse_point("--from", *from, scenario.map->size()))
                 : std::nullopt);
        if (!source.json) {
            for (std::size_t i = 0; i < itinerary.legs.size(); ++i)
                print_leg(itinerary.legs[i], i + 1, scenario.tick_rate);
            say("* chosen; + timed along a real path, and not as the crow flies.");
            return Exit::success;
        }
        Json result{{"agent", agent}, {"model", names[static_cast<int>(itinerary.model)]}};
        for (const Itinerary::Leg& leg : itinerary.legs)
            result["phases"].push_back(leg_json(leg, scenario.tick_rate));
        print_json(result);
        return Exit::success;
    }
};

}  // namespace

Subcommand plan_command() {
    return {"plan", "Show how a bot chooses where to stand in each phase",
            "ringfall plan royale --agent bot-0 --from 1200,900", std::make_shared<PlanAction>()};
}

}  // namespace ringfall::cli
