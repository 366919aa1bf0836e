#include "cli/commands/commands.hpp"
#include "cli/options/output_option.hpp"
#include "cli/output.hpp"
#include "lab/store/merge.hpp"
#include "view/png.hpp"
#include "view/report/heat_picture.hpp"
#include "view/viewer/clip_builder.hpp"
#include "view/viewer/clip_heat.hpp"

namespace ringfall::cli {
namespace {

struct HeatOnMap {
    lab::Heat heat;
    LevelPtr level;  // null where the map is not known
};

HeatOnMap heat_of_replays(const std::vector<std::string>& files, const std::string& layer) {
    if (layer == "circles") fail("--layer circles needs a batch's store, not replays");
    HeatOnMap result;
    std::optional<Hash> map_hash;
    for (const std::string& file : files) {
        const Replay replay = read_replay(file);
        if (map_hash && *map_hash != replay.header().map_hash)
            fail("{} was played on another map than {}", file, files[0]);
        map_hash = replay.header().map_hash;
        // Events need no simulation.
        const Tick until = layer == "movement" ? replay.ticks() : 0;
        const viewer::Clip clip =
            viewer::build_clip(replay, {.until = until, .level = result.level});
        for (const std::string& notice : clip.notices) warn(fmt::format("{}: {}", file, notice));
        if (!result.level) {
            result = {lab::Heat({.size = lab::place_of(clip.map().size())}), clip.level};
        }
        if (layer == "landings") viewer::add_landings(clip, result.heat);
        if (layer == "kills") viewer::add_kills(clip, result.heat);
        if (layer == "movement") viewer::add_movement(clip, result.heat);
    }
    return result;
}

HeatOnMap heat_of_stores(const std::vector<std::string>& files, const std::string& layer) {
    if (layer == "movement") fail("--layer movement needs replays: a store keeps no paths");
    const lab::Summary summary = lab::MergedStores(files).summarize();
    if (layer == "circles" && summary.phases.empty())
        fail("--layer circles: none of these matches has a zone");
    const GamePtr game = lab::rebuild_game(summary.origin);
    const lab::Heat& heat = layer == "landings" ? summary.landings
                            : layer == "kills"  ? summary.kills
                                                : summary.final_circles;
    return {heat, game ? game->level : nullptr};
}

struct HeatmapAction : Action {
    std::vector<std::string> files;
    std::string layer = "kills";
    OutputOption out;
    std::optional<int> pixels;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("FILE", files, "Replays of one map, or the stores of one batch");
        arguments.choice("--layer", layer, {"kills", "landings", "movement", "circles"},
                         "What to count; movement needs replays, and final circles a store");
        arguments.option("--out", out.path, "The picture; NAME-LAYER.png if absent");
        arguments.number("--pixels", pixels, 16, 4096, "Pixels on the long side; 1024 if absent");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        const auto replays = std::ranges::count_if(files, is_replay);
        if (replays > 0 && replays < std::ssize(files)) fail("give replays or stores, not both");
        if (!out) {
            const auto stem = std::filesystem::path(files[0]).replace_extension();
            out.path = fmt::format("{}-{}.png", stem.string(), layer);
        }
        out.open(files);
        const auto [heat, level] =
            replays > 0 ? heat_of_replays(files, layer) : heat_of_stores(files, layer);
        const Map* map = level ? &level->map() : nullptr;
        out.write(encode_png(report::draw_heat(heat, map, pixels.value_or(1024))));
        if (json) {
            print_json({{"file", *out.path}, {"layer", layer}, {"points", heat.total()}});
        } else {
            say("Wrote {}: {}, {}.", *out.path, layer, counted(heat.total(), "point"));
        }
        return Exit::success;
    }
};

}  // namespace

Subcommand heatmap_command() {
    return {"heatmap", "Draw where kills, landings or movement happen, as a PNG picture",
            "ringfall heatmap royale.db --layer landings --out landings.png",
            std::make_shared<HeatmapAction>()};
}

}  // namespace ringfall::cli
