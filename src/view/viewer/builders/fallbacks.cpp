#include "view/viewer/builders/fallbacks.hpp"

#include "modes/modes.hpp"
#include "replay/converted.hpp"
#include "scenario/map_source.hpp"

namespace ringfall::viewer {
namespace {

// Level ground under every position of the first keyframe.
LevelPtr blank_ground(const Replay& replay) {
    constexpr Length largest = metres(16'000);
    const std::vector<Layout>& tables = replay.header().schema.tables;
    const Snapshot start = replay.keyframe(0);
    Length side = metres(100);
    for (std::size_t table = 0; table < tables.size(); ++table) {
        const std::vector<Field>& fields = tables[table].fields;
        for (std::size_t at = 0; at < start[table].size(); ++at) {
            if (fields[at % fields.size()].name.starts_with("position."))
                side = std::max(side, std::min(start[table][at], largest));
        }
    }
    return std::make_shared<const Level>(flat_layers(Vec2{side, side}, metres(16)));
}

// By the names that the modes share.
RenderSpec guessed_render_spec(const Schema& schema) {
    RenderSpec spec;
    for (const Layout& table : schema.tables) {
        if (!index_named(table.fields, "position.x")) continue;
        Shape shape{Figure::loot, table.name, placed("position", {{Channel::radius, "radius"}})};
        if (table.fields[0].labels == "agent") {
            shape.figure = Figure::disc;
            shape.bindings.push_back({Channel::agent, table.fields[0].name});
        }
        spec.shapes.push_back(std::move(shape));
    }
    spec.cues = {kill_cue()};
    return spec;
}

}  // namespace

LevelPtr level_to_draw(const Replay& replay, LevelPtr reusable, std::vector<std::string>& notices) {
    const Hash recorded = replay.header().map_hash;
    if (reusable && hash_of(reusable->map().layers()) == recorded) return reusable;
    try {
        LevelPtr level = build_level(replay);
        if (hash_of(level->map().layers()) != recorded)
            notices.emplace_back("The terrain shown is not quite the one that was played on.");
        return level;
    } catch (const ReplayError& error) {
        if (error.fault() == Fault::corrupt) throw;
        notices.emplace_back("This build cannot make the map, so the ground is blank.");
        return blank_ground(replay);
    }
}

std::vector<Place> places_to_draw(const Header& header, const Map& map) {
    try {
        return places_of(header.scenario, map.layers());
    } catch (const KeyError&) {
        return map.layers().places;
    }
}

RenderSpec render_spec_for(const Header& header, const Game* game) {
    RenderSpec spec;
    if (game != nullptr) spec = game->scenario.rules->render_spec(game->scenario);
    for (const Mode& mode : modes()) {
        if (game == nullptr && mode.name == header.mode) spec = mode.make_rules()->render_spec({});
    }
    if (spec.shapes.empty()) spec = guessed_render_spec(header.schema);
    if (header.mode == converted_mode) {
        std::erase_if(spec.shapes, [](const Shape& shape) {
            return shape.table != drawn_agents_table && shape.table != drawn_marks_table;
        });
    }
    return spec;
}

}  // namespace ringfall::viewer
