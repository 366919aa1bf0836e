#include "cli/commands/commands.hpp"
#include "cli/options/expect_option.hpp"
#include "cli/options/output_option.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/topics_text.hpp"
#include "core/decimal.hpp"
#include "lab/metrics/breakdowns/breakdowns_json.hpp"
#include "lab/metrics/csv.hpp"

namespace ringfall::cli {
namespace {

std::vector<Length> parse_ranges(std::span<const std::string> texts) {
    std::set<Length> ranges;
    for (const std::string& text : texts) {
        const std::optional<std::int64_t> range = parse_decimal(text);
        if (!range || *range < 0 || *range > metres(10'000))
            fail("--range: found \"{}\"; allowed: a number of metres from 0 to 10000", text);
        ranges.insert(narrow(*range));
    }
    return {ranges.begin(), ranges.end()};
}

struct WeaponsAction : Action {
    ScenarioOptions source;
    std::vector<std::string> ranges;
    IdealShooting shooting;
    OutputOption csv;
    ExpectOption gate;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        arguments.option("--range", ranges,
                         "A distance in metres; repeatable; 10, 25, 50, 100 and 200 if absent");
        arguments.flag("--headshots", shooting.headshots,
                       "Every bullet hits the head, and not the torso");
        arguments.option("--csv", csv.path, "Write one row for each gun, armour and range");
        gate.declare(arguments);
    }

    Exit run() override {
        if (!ranges.empty()) shooting.ranges = parse_ranges(ranges);
        const GamePtr game = source.load();
        const std::vector<IdealKill> kills = game->scenario.rules->ideal_kills(shooting);
        if (kills.empty()) fail("{} has no guns to compare: it needs \"weapons\"", source.name);
        Json result;
        lab::add_ideal_kills(result["weapons"], kills);
        gate.prepare(result);
        csv.open({&source.name, 1});
        if (csv) csv.write(lab::ideal_kills_csv(kills));
        if (!source.json) print_titled(report::ideal_kills_table(kills, shooting.headshots));
        return gate.conclude(result, source.json);
    }
};

}  // namespace

Subcommand weapons_command() {
    return {"weapons", "Work out each gun's ideal time to kill, by range and armour",
            "ringfall weapons royale --range 10 --range 150", std::make_shared<WeaponsAction>()};
}

}  // namespace ringfall::cli
