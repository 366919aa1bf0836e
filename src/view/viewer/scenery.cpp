#include "view/viewer/scenery.hpp"

namespace ringfall::viewer {
namespace {

// Level ground under every position of the first keyframe.
ArenaPtr blank_ground(const Replay& replay) {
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
    return std::make_shared<const Arena>(flat_layers(Vec2{side, side}, metres(16)));
}

// By the names that the modes share.
Look guessed_look(const Schema& schema) {
    Look look;
    for (const Layout& table : schema.tables) {
        if (!index_named(table.fields, "position.x")) continue;
        Shape shape{Figure::loot, table.name, placed("position", {{Channel::radius, "radius"}})};
        if (table.fields[0].labels == "agent") {
            shape.figure = Figure::disc;
            shape.bindings.push_back({Channel::agent, table.fields[0].name});
        }
        look.shapes.push_back(std::move(shape));
    }
    look.cues = {kill_cue()};
    return look;
}

}  // namespace

ArenaPtr scenery_of(const Replay& replay, ArenaPtr reusable, std::vector<std::string>& notices) {
    const Hash recorded = replay.header().map_hash;
    if (reusable && hash_of(reusable->map().layers()) == recorded) return reusable;
    try {
        ArenaPtr arena = build_arena(replay);
        if (hash_of(arena->map().layers()) != recorded)
            notices.emplace_back("The terrain shown is not quite the one that was played on.");
        return arena;
    } catch (const ReplayError& error) {
        if (error.fault() == Fault::corrupt) throw;
        notices.emplace_back("This build cannot make the map, so the ground is blank.");
        return blank_ground(replay);
    }
}

Look look_for(const Header& header, const Game* game) {
    Look look;
    if (game != nullptr) look = game->scenario.rules->look(game->scenario);
    for (const Mode& mode : modes()) {
        if (game == nullptr && mode.name == header.mode) look = mode.make_rules()->look({});
    }
    return look.shapes.empty() ? guessed_look(header.schema) : look;
}

}  // namespace ringfall::viewer
