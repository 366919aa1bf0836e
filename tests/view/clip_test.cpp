#include <set>

#include "modes/royale/state/world.hpp"
#include "play/games.hpp"
#include "replay/matches.hpp"
#include "replay/playback.hpp"
#include "scenario/document.hpp"
#include "support/files.hpp"
#include "support/property.hpp"
#include "view/viewer/builders/table_changes.hpp"
#include "view/viewer/clip_builder.hpp"
#include "view/viewer/clip_heat.hpp"
#include "view/viewer/frame_picture.hpp"

namespace {

using namespace ringfall;
using namespace ringfall::viewer;

std::vector<Sprite> shown(const Clip& clip, Figure figure, Tick tick) {
    std::vector<Sprite> sprites;
    for (const ShapeTrack& shape_track : clip.shape_tracks) {
        for (const Lifetime& lifetime : shape_track.lifetimes) {
            if (shape_track.figure == figure && lifetime.first <= tick && tick <= lifetime.last)
                sprites.push_back(shape_track.sprite_at(lifetime, tick));
        }
    }
    return sprites;
}

// The clip's bodies are the living agents, each within 2.2 cm: a step of slack and half a step of
// rounding on both axes.
void require_bodies(const Clip& clip, const Match& match, Figure figure = Figure::person) {
    INFO("tick " << match.tick());
    const std::vector<Sprite> bodies = shown(clip, figure, match.tick());
    REQUIRE(std::ssize(bodies) == match.living());
    for (const Sprite& body : bodies) {
        const AgentSummary truth = match.summary(body[Channel::agent]);
        REQUIRE((truth.alive() && distance(body.position(), truth.position) <= 220));
    }
}

std::string golden_bytes(const std::string& name) {
    for (const GoldenMatch& match : testing::golden_matches()) {
        if (match.replay.stem().string().starts_with(name)) return play_afresh(match);
    }
    return {};
}

}  // namespace

TEST_CASE("a track stays within its slack of every sample") {
    check_property([] {
        const int slack = any_in(0, 2);
        std::vector<int> values{any_in(-1000, 1000)};
        Track track(0, values[0], slack);
        for (int pace = 0; values.size() < 100;) {
            if (any_in(0, 5) == 0) pace = any_in(0, 2) == 0 ? 0 : any_in(-4, 4);
            const Tick tick = narrow(std::ssize(values));
            values.push_back(values.back() + pace);
            track.note(tick - 1, tick, values.back());
        }
        for (Tick tick = 0; tick < 100; ++tick)
            RC_ASSERT(std::abs(track.at(tick) - values[tick]) <= slack + 1e-9);
    });
}

TEST_CASE("a steady walk is two knots") {
    Track track(0, 0, 1);
    for (Tick tick = 1; tick <= 1000; ++tick) track.note(tick - 1, tick, tick * 47 / 2);
    CHECK(track.knots().size() == 2);
}

TEST_CASE("every name in the royale's render spec is in its schema") {
    const GamePtr game =
        build_game(load_document(testing::source_path("replays/golden/island.json")));
    const Schema& schema = game->scenario.schema;
    const RenderSpec spec = game->scenario.rules->render_spec(game->scenario);
    REQUIRE_FALSE(spec.shapes.empty());
    const auto require_bound = [](const SpriteBinding& sprite_binding,
                                  const std::vector<Binding>& bindings) {
        REQUIRE(sprite_binding.source());
        for (const Binding& binding : bindings) {
            INFO(binding.field);
            CHECK((binding.channel == Channel::age ||
                   sprite_binding.sprite_format().has(binding.channel)));
        }
    };
    for (const Shape& shape : spec.shapes)
        require_bound(SpriteBinding(shape, schema, 20), shape.bindings);
    for (const auto& [text, table, bindings, conditions] : spec.activities)
        require_bound(SpriteBinding({Figure::carried, table, bindings, conditions}, schema, 20),
                      bindings);
    for (const Cue& cue : spec.cues) require_bound(SpriteBinding(cue, schema), cue.bindings);
}

TEST_CASE("a clip shows the bodies, loot and equipment of the match") {
    const Replay replay(golden_bytes("island"));
    const Clip clip = build_clip(replay);
    CHECK(clip.notices.empty());
    CHECK(clip.exact_until == replay.ticks());
    Playback playback(replay, clip.level);
    std::int64_t most_carried = 0;
    for (Tick tick = 0; tick <= replay.ticks(); tick += 37) {
        playback.seek(tick);
        require_bodies(clip, playback.match());
        std::int64_t lying = 0;
        std::int64_t carried = 0;
        for (const royale::Item& item : royale::world_of(playback.match()).items) {
            if (item.holder == none) lying += item.count > 0 ? 1 : 0;
            if (item.holder != none) carried += item.count;
        }
        most_carried = std::max(most_carried, carried);
        for (const Sprite& item : shown(clip, Figure::carried, tick))
            carried -= item[Channel::count];
        REQUIRE(carried == 0);
        REQUIRE(std::ssize(shown(clip, Figure::loot, tick)) == lying);
    }
    CHECK(most_carried > 0);
}

TEST_CASE("a table's changes are its new, changed and missing rows") {
    Random random{1};
    TableChanges changes;
    for (int trial = 0; trial < 100; ++trial) {
        TableData before;
        TableData after;
        std::vector<std::size_t> rows;
        std::vector<Id> gone;
        for (Id id = 0; id < trial * 3; ++id) {
            enum Fate { added, changed, removed };
            const int fate = random.below(trial + 3);
            if (fate != added) before.insert(before.end(), {id, 7});
            if (fate == added || fate == changed) rows.push_back(after.size());
            if (fate == removed) gone.push_back(id);
            if (fate != removed) after.insert(after.end(), {id, fate == changed ? 8 : 7});
        }
        changes.compare(before, after, 2);
        REQUIRE(changes.rows == rows);
        REQUIRE(changes.gone == gone);
    }
}

TEST_CASE("of very many deaths, the last thousand have their sight, and the clip says so") {
    const GamePtr game =
        load_game("cells", std::vector<std::string>{"time_limit=3", "pellets.count=0", R"(agents=[
        {"position": [500, 500], "radius": 50, "bot": "idle"},
        {"count": 30, "position": [500, 500], "bot": "idle"},
        {"count": 1000, "position": [600, 500], "bot": {"name": "waypoints", "points": [[500, 500]]}}])"});
    const Replay replay(record_bytes(*game, 1));
    const Clip clip = build_clip(replay, {.death_cams = true});
    REQUIRE(clip.notices.size() == 1);
    CHECK(clip.notices[0].starts_with("Of the 1030 deaths"));
    std::set<AgentId> viewers;
    for (const SightSample& sample : clip.sight_samples) viewers.insert(sample.viewer);
    CHECK(viewers.size() == 1000);
    CHECK(*viewers.begin() == 31);
}

TEST_CASE("a replay that this build cannot play is drawn from keyframes and events") {
    const std::string bytes = record_bytes(*testing::small_game(), 3, testing::dense);
    const Replay sound(bytes);
    Figure figure = Figure::person;
    Tick exact_until = none;
    std::string other;
    SECTION("of newer rules") {
        other = testing::with_header_edited(bytes, [](Json& h) { h["rules_revision"] = 999; });
    }
    SECTION("of an unknown mode, on an unknown map") {
        figure = Figure::disc;
        other = testing::with_header_edited(bytes, [](Json& header) {
            header["mode"] = header["scenario"]["mode"] = "quidditch";
            header["scenario"]["map"] = {{"generate", "pitch"}};
        });
    }
    SECTION("that diverges") {
        exact_until = 49;
        other = testing::with_tick_edited(
            bytes, 50, [](TickBlock& block, std::size_t place) { block.hashes[place] ^= 1; });
    }
    const Replay replay(other);
    const Clip clip = build_clip(replay);
    CHECK(clip.exact_until == exact_until);
    REQUIRE_FALSE(clip.notices.empty());
    CHECK(clip.notices.back().starts_with("Shown from keyframes and events"));
    for (Playback truth(sound); !truth.at_end(); truth.step()) {
        if (replay.has_keyframe(truth.tick())) require_bodies(clip, truth.match(), figure);
        REQUIRE(std::ssize(shown(clip, figure, truth.tick())) == truth.match().living());
    }
}

TEST_CASE("a frame has an agent's colour where it stands, and the zone's tint outside") {
    const Replay replay(record_bytes(
        *testing::small_game(
            {R"(agents=[{"bot": "idle", "position": [50, 120]}, {"bot": "idle", "position": [130, 90]}])",
             R"(circles.start={"center": [100, 100], "radius": 80})"}),
        1));
    const Clip clip = build_clip(replay, {.until = 0});
    const Image whole = draw_frame(clip, 0, 1000);
    CHECK(whole.at(248, 599) == team_color(0));
    CHECK(whole.at(648, 449) == team_color(1));
    CHECK(whole.at(5, 5).blue > whole.at(300, 300).blue + 20);
    CHECK(draw_frame(clip, 0, 200, Framing{body_of_agent(clip, 1, 0)->center, metres(10)})
              .at(96, 99) == team_color(1));

    lab::Heat heat({.size = {200, 200}});
    add_landings(clip, heat);
    add_movement(build_clip(replay), heat);
    CHECK(heat.total() == 2);  // they never move
    CHECK(heat.at(32, 76) == 1);
}
