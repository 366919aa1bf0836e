#include "lab/studies/zones.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/batch_options.hpp"
#include "cli/options/expect_option.hpp"
#include "cli/options/output_option.hpp"
#include "cli/options/scenario_options.hpp"
#include "cli/output.hpp"
#include "cli/print/results_text.hpp"
#include "view/place_labels.hpp"
#include "view/png.hpp"
#include "view/report/heat_picture.hpp"
#include "view/report/pages.hpp"
#include "view/report/studies/zones_tables.hpp"

namespace ringfall::cli {
namespace {

struct ZonesAction : Action {
    ScenarioOptions source;
    BatchOptions batch{"1..5000"};
    OutputOption html;
    OutputOption png;
    ExpectOption gate;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        batch.declare_seeds(arguments);
        arguments.option("--html", html.path, "Write a self-contained page with charts");
        arguments.option("--png", png.path, "Write the map of where matches end");
        gate.declare(arguments);
    }

    Exit run() override {
        const lab::SeedPlan seeds{batch.seeds()};
        const GamePtr game = source.load();
        gate.prepare();
        html.open({&source.name, 1});
        png.open(std::vector{source.name, html.path.value_or(source.name)});
        const lab::ZonePreview preview =
            preview_zones(*game, seeds.range, batch.start(static_cast<double>(seeds.size())));
        batch.clear_line();
        for (const std::string& warning : preview.warnings) warn(warning);
        const Map& map = *game->scenario.map;
        if (html)
            html.write(report::zones_page(lab::origin_of(*game, source.name, source.overrides),
                                          preview, game->scenario));
        if (png) {
            Image picture = report::draw_heat(preview.endings, &map, 1024);
            draw_places(picture, game->scenario.places, map);
            png.write(encode_png(picture));
        }
        if (!source.json) {
            say("{}: the circles of the seeds {}", source.name, to_text(preview.seeds));
            print_columns(report::zones_table(preview));
            print_columns(report::escape_table(preview));
            say("");
            for (const std::string_view note : report::escape_notes) print_line(note);
            say("");
            for (const std::string& verdict : report::escape_verdicts(preview)) print_line(verdict);
            say("");
            say("Where the last circle lies, on {} m:", to_text(map.size()));
            print_heat(preview.endings);
        }
        return gate.conclude(zones_json(preview), source.json);
    }
};

}  // namespace

Subcommand zones_command() {
    return {"zones", "Preview the circles of thousands of seeds, without playing",
            "ringfall zones royale --html zones.html", std::make_shared<ZonesAction>()};
}

}  // namespace ringfall::cli
