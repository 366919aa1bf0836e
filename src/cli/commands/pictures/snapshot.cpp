#include "cli/commands/commands.hpp"
#include "cli/options/output_option.hpp"
#include "cli/options/point_option.hpp"
#include "cli/options/replay_options.hpp"
#include "cli/output.hpp"
#include "replay/describe.hpp"
#include "view/png.hpp"
#include "view/viewer/clip_builder.hpp"
#include "view/viewer/frame_picture.hpp"

namespace ringfall::cli {
namespace {

constexpr int default_span_metres = 300;

struct SnapshotAction : Action {
    std::string path;
    OutputOption out;
    std::optional<int> tick;
    std::optional<std::string> time;
    std::optional<int> pixels;
    std::optional<std::string> center;
    std::optional<std::string> agent;
    std::optional<int> span;
    bool json = false;

    void declare(Arguments& arguments) override {
        arguments.required("REPLAY", path, "A replay");
        arguments.option("--out", out.path, "The picture; the replay's name with .png if absent");
        arguments.number("--tick", tick, 0, INT32_MAX, "The tick to draw; the last if absent");
        arguments.option("--time", time,
                         "The time to draw, in seconds or as M:SS, in place of --tick");
        arguments.number("--pixels", pixels, 16, max_image_side,
                         "Pixels on the long side; 1024 if absent");
        arguments.option("--center", center, "X,Y: draw only a square around this point");
        arguments.option("--agent", agent, "Draw only a square around the agent of this name");
        arguments.number("--span", span, 1, 32'000,
                         "The side of the square of --center or --agent; if absent, 300, or more "
                         "for a large agent");
        arguments.flag("--json", json, "Print one JSON document");
    }

    Tick chosen_tick(const Replay& replay) const {
        const Tick chosen = time ? ticks_of_option("--time", *time, replay.header().tick_rate)
                                 : tick.value_or(replay.ticks());
        if (chosen > replay.ticks()) {
            fail("{}: the replay ends at {}, before tick {}", time ? "--time" : "--tick",
                 moment_text(replay.ticks(), replay.header().tick_rate), chosen);
        }
        return chosen;
    }

    std::optional<viewer::Framing> framing(const viewer::Clip& clip, Tick chosen) const {
        const Length side = metres(span.value_or(default_span_metres));
        if (center)
            return viewer::Framing{parse_point("--center", *center, clip.map().size()), side};
        if (!agent) return std::nullopt;
        const AgentId id = agent_of_option(*agent, clip.replay->header().schema);
        const auto body = viewer::body_of_agent(clip, id, chosen);
        if (!body) fail("--agent: \"{}\" is not on the map by tick {}", *agent, chosen);
        const Length roomy = 14 * std::clamp(body->radius, 0, metres(2000));
        return viewer::Framing{body->center, span ? side : std::max(side, roomy)};
    }

    Exit run() override {
        if (tick && time) fail("give --tick or --time, not both");
        if (center && agent) fail("give --center or --agent, not both");
        if (span && !center && !agent) fail("--span needs --center or --agent");
        const Replay replay = read_replay(path);
        const Tick chosen = chosen_tick(replay);
        if (!out) out.path = std::filesystem::path(path).replace_extension(".png").string();
        out.open({&path, 1});

        const viewer::Clip clip = viewer::build_clip(replay, {.until = chosen});
        const Image image =
            viewer::draw_frame(clip, chosen, pixels.value_or(1024), framing(clip, chosen));
        out.write(encode_png(image));
        if (json) {
            print_json({{"file", *out.path}, {"tick", chosen}, {"warnings", clip.notices}});
            return Exit::success;
        }
        for (const std::string& notice : clip.notices) warn(notice);
        say("Wrote {}: {}.", *out.path, moment_text(chosen, replay.header().tick_rate));
        return Exit::success;
    }
};

}  // namespace

Subcommand snapshot_command() {
    return {"snapshot", "Draw one tick of a replay as a PNG picture",
            "ringfall snapshot match.rfr --time 600 --out match.png",
            std::make_shared<SnapshotAction>()};
}

}  // namespace ringfall::cli
