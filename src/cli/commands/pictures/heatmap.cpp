#include "cli/commands/commands.hpp"
#include "cli/options/output_option.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"
#include "lab/store/merge.hpp"
#include "view/place_labels.hpp"
#include "view/png.hpp"
#include "view/report/heat_picture.hpp"
#include "view/viewer/clip_builder.hpp"
#include "view/viewer/clip_heat.hpp"

namespace ringfall::cli {
namespace {

// The times of a match that count, both ends included.
struct HeatWindow {
    Seconds from = 0;
    Seconds to = INT32_MAX;

    bool is_whole() const { return from == 0 && to == INT32_MAX; }
    bool holds(double time) const {
        return std::llround(time * one) >= from && std::llround(time * one) <= to;
    }
};

struct HeatOnMap {
    lab::Heat heat;
    LevelPtr level;  // null where the map is not known
    std::vector<Place> places;
};

HeatOnMap heat_of_replays(const std::vector<std::string>& files, const std::string& layer,
                          HeatWindow window) {
    if (layer == "circles") fail("--layer circles needs a batch's store, not replays");
    HeatOnMap result;
    std::optional<Hash> map_hash;
    for (const std::string& file : files) {
        const Replay replay = read_replay(file);
        if (map_hash && *map_hash != replay.header().map_hash)
            fail("{} was played on another map than {}", file, files[0]);
        map_hash = replay.header().map_hash;
        const std::int32_t rate = replay.header().tick_rate;
        const viewer::TickSpan span{to_ticks(window.from, rate), to_ticks(window.to, rate)};
        // Events need no simulation.
        const Tick until = layer == "movement" ? std::min(span.last, replay.ticks()) : 0;
        const viewer::Clip clip =
            viewer::build_clip(replay, {.until = until, .level = result.level});
        for (const std::string& notice : clip.notices) warn(fmt::format("{}: {}", file, notice));
        if (!result.level) {
            result = {lab::Heat({.size = lab::place_of(clip.map().size())}), clip.level,
                      clip.places};
        }
        if (layer == "landings") viewer::add_landings(clip, result.heat, span);
        if (layer == "kills") viewer::add_kills(clip, result.heat, span);
        if (layer == "movement") viewer::add_movement(clip, result.heat, span);
    }
    return result;
}

// Of the circles, the last that was announced in the window.
void add_stored_heat(const lab::MatchRecord& match, const std::string& layer, HeatWindow window,
                     lab::Heat& heat) {
    if (layer == "landings") {
        for (const lab::Player& player : match.players) {
            if (player.landing) heat.add(*player.landing);
        }
    } else if (layer == "kills") {
        for (const lab::Death& death : match.deaths) {
            if (death.is_kill && death.position && window.holds(death.time))
                heat.add(*death.position);
        }
    } else {
        const auto last =
            std::find_if(match.phases.rbegin(), match.phases.rend(),
                         [&](const lab::Phase& phase) { return window.holds(phase.announced); });
        if (last != match.phases.rend()) heat.add(last->center);
    }
}

HeatOnMap heat_of_stores(const std::vector<std::string>& files, const std::string& layer,
                         HeatWindow window) {
    if (layer == "movement") fail("--layer movement needs replays: a store keeps no paths");
    if (layer == "landings" && !window.is_whole())
        fail("--from and --to need replays for landings: a store keeps where, but not when");
    lab::MergedStores stores(files);
    lab::Heat heat(stores.origin().extent);
    const lab::Summary summary = stores.summarize(
        {}, [&](const lab::MatchRecord& match) { add_stored_heat(match, layer, window, heat); });
    if (layer == "circles" && summary.phases.empty())
        fail("--layer circles: none of these matches has a zone");
    const GamePtr game = lab::rebuild_game(summary.origin);
    if (!game) return {heat};
    return {heat, game->level, game->scenario.places};
}

struct HeatmapAction : Action {
    std::vector<std::string> files;
    std::string layer = "kills";
    std::optional<std::string> from;
    std::optional<std::string> to;
    OutputOption out;
    std::optional<int> pixels;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("FILE", files, "Replays of one map, or the stores of one batch");
        arguments.choice(
            "--layer", layer, {"kills", "landings", "movement", "circles"},
            "What to count; kills if absent. Movement needs replays, and circles need a store");
        arguments.option("--from", from, "Only from this time on, in seconds or as M:SS");
        arguments.option("--to", to, "Only up to this time");
        arguments.option("--out", out.path, "The picture; NAME-LAYER.png if absent");
        arguments.number("--pixels", pixels, 16, 4096, "Pixels on the long side; 1024 if absent");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Exit run() override {
        const auto replays = std::ranges::count_if(files, is_replay);
        if (replays > 0 && replays < std::ssize(files)) fail("give replays or stores, not both");
        HeatWindow window;
        if (from) window.from = seconds_of_option("--from", *from);
        if (to) window.to = seconds_of_option("--to", *to);
        if (window.to < window.from) fail("--to {} is before --from {}", *to, *from);
        if (!out) {
            const auto stem = std::filesystem::path(files[0]).replace_extension();
            out.path = fmt::format("{}-{}.png", stem.string(), layer);
        }
        out.open(files);
        const auto [heat, level, places] = replays > 0 ? heat_of_replays(files, layer, window)
                                                       : heat_of_stores(files, layer, window);
        if (heat.total() == 0 && !window.is_whole())
            warn("nothing of this layer falls in that time");
        const Map* map = level ? &level->map() : nullptr;
        Image picture = report::draw_heat(heat, map, pixels.value_or(1024));
        if (map != nullptr) draw_places(picture, places, *map);
        out.write(encode_png(picture));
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
