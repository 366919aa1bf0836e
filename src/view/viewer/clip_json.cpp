#include "view/viewer/clip_json.hpp"

#include "map/walls.hpp"
#include "view/map_picture.hpp"
#include "view/palette.hpp"
#include "view/report/markup.hpp"

namespace ringfall::viewer {
namespace {

constexpr std::array<std::string_view, 19> figure_names{
    "zone",  "ring", "route",  "loot",   "vehicle", "crate",  "grenade", "bullet", "cloud", "burr",
    "cable", "pad",  "beacon", "region", "carried", "person", "disc",    "square", "arrow"};
constexpr std::array<std::string_view, 7> effect_names{"shot",  "hit",     "down", "kill",
                                                       "blast", "landing", "phase"};
static_assert(figure_names.size() == static_cast<std::size_t>(Figure::arrow) + 1);
static_assert(effect_names.size() == static_cast<std::size_t>(Effect::phase) + 1);

// More would make the page heavy, and the page draws the cells itself from close by.
constexpr int most_terrain_pixels = 1400;

using Numbers = std::vector<std::int64_t>;

double in_units(Length length) {
    return static_cast<double>(length) / one;
}

Json packed_track_json(std::string_view kind, const SpriteFormat& sprite_format,
                       const Numbers& data) {
    Json channels = Json::array();
    for (const Channel channel : sprite_format.channels) {
        const ChannelKind& about = channel_kind(channel);
        channels.push_back({{"name", about.name},
                            {"scale", static_cast<double>(about.step) / about.unit},
                            {"smooth", about.smooth}});
    }
    Json json{{"kind", kind}, {"labels", sprite_format.labels}, {"states", sprite_format.states}};
    json["channels"] = std::move(channels);
    json["data"] = data;
    return json;
}

// Differences, since they compress well.
Numbers packed_lifetimes(const ShapeTrack& shape_track) {
    Numbers data;
    for (const Lifetime& lifetime : shape_track.lifetimes) {
        data.insert(data.end(), {lifetime.first, lifetime.last});
        for (const Track& track : lifetime.tracks) {
            data.push_back(std::ssize(track.knots()));
            Track::Knot before{lifetime.first, 0};
            for (const Track::Knot& knot : track.knots()) {
                data.push_back(knot.tick - before.tick);
                data.push_back(std::int64_t{knot.value} - before.value);
                before = knot;
            }
        }
    }
    return data;
}

Numbers packed_moments(const EffectTrack& effect_track) {
    Numbers data;
    for (const Moment& moment : effect_track.moments) {
        data.push_back(moment.tick);
        for (const Channel channel : effect_track.sprite_format.channels)
            data.push_back(in_steps(moment.sprite, channel));
    }
    return data;
}

Json sight_sample_json(const SightSample& sample) {
    Numbers horizon;
    for (const Length reach : sample.sight.horizon) horizon.push_back(divide_up(reach, one));
    return {{"tick", sample.tick},
            {"viewer", sample.viewer},
            {"agents", sample.sight.agents},
            {"horizon", horizon}};
}

// Each text is stored once.
Json reasons_json(const BotReasons& reasons) {
    std::vector<std::string_view> texts;
    const auto index_of = [&](std::string_view text) {
        const std::ptrdiff_t index = std::ranges::find(texts, text) - texts.begin();
        if (index == std::ssize(texts)) texts.push_back(text);
        return index;
    };
    std::vector<Numbers> changes;
    for (const std::vector<ReasonChange>& own : reasons) {
        Numbers& data = changes.emplace_back();
        for (const auto& [tick, bot, reason] : own)
            data.insert(data.end(), {tick, index_of(bot), index_of(reason.text), reason.subject});
    }
    return {{"texts", texts}, {"changes", changes}};
}

Json differences_json(const std::vector<Difference>& differences) {
    Json json = Json::array();
    for (const auto& [what, values] : differences)
        json.push_back({{"what", what}, {"values", values}});
    return json;
}

Json xy_json(Vec2 point) {
    return {{"x", in_units(point.x)}, {"y", in_units(point.y)}};
}

Json place_labels_json(std::span<const Place> places) {
    Json json = Json::array();
    for (const Place& place : places) {
        Json outline = Json::array();
        for (const Vec2 corner : place.outline) outline.push_back(xy_json(corner));
        json.push_back({{"name", place.name},
                        {"center", xy_json(place.center)},
                        {"radius", in_units(place.radius)},
                        {"outline", outline}});
    }
    return json;
}

}  // namespace

Json clip_json(const Clip& clip, const std::string& name) {
    const Header& header = clip.replay->header();
    const std::optional<MatchResult>& result = clip.replay->result();
    const std::vector<std::string>& teams = header.schema.labels.at("team");
    Json json{{"name", name},
              {"mode", header.mode},
              {"seed", std::to_string(header.seed)},
              {"tickRate", header.tick_rate},
              {"ticks", clip.ticks},
              {"deathCamTicks", death_cam_seconds * header.tick_rate},
              {"listRows", list_rows},
              {"exactUntil", clip.exact_until},
              {"outcome", result ? outcome_names.at(static_cast<int>(result->outcome)) : ""},
              {"winner", result ? result->winner : none}};
    json["lengthUnit"] = header.schema.length_unit;
    json["lootTitle"] = clip.spec.loot_title;
    json["labelTitle"] = clip.spec.label_title;
    json["ranksBySize"] = clip.spec.ranks_by_size;
    json["winReasons"] = {{"lastAlive", clip.spec.win_reasons.last_alive},
                          {"besideOthers", clip.spec.win_reasons.beside_others}};
    json["reasons"] = clip.bot_reasons ? reasons_json(*clip.bot_reasons) : Json();
    json["notices"] = clip.notices;
    json["agents"] = header.schema.labels.at("agent");
    json["teamOf"] = header.teams;
    json["teams"] = teams;
    for (const char* list :
         {"colors", "shapeTracks", "effectTracks", "activityTracks", "sightSamples"})
        json[list] = Json::array();
    for (TeamId team = 0; team < std::ssize(teams); ++team)
        json["colors"].push_back(css_color(team_color(team)));
    for (const ShapeTrack& shape_track : clip.shape_tracks) {
        json["shapeTracks"].push_back(
            packed_track_json(figure_names[static_cast<int>(shape_track.figure)],
                              shape_track.sprite_format, packed_lifetimes(shape_track)));
    }
    for (const EffectTrack& effect_track : clip.effect_tracks) {
        json["effectTracks"].push_back(
            packed_track_json(effect_names[static_cast<int>(effect_track.effect)],
                              effect_track.sprite_format, packed_moments(effect_track)));
    }
    for (const auto& [text, spells] : clip.activity_tracks) {
        json["activityTracks"].push_back(
            packed_track_json(text, spells.sprite_format, packed_lifetimes(spells)));
    }
    for (const SightSample& sample : clip.sight_samples)
        json["sightSamples"].push_back(sight_sample_json(sample));
    return json;
}

Json comparison_json(const RunComparison& comparison) {
    Json json{{"settings", differences_json(comparison.settings)}, {"divergence", nullptr}};
    if (const std::optional<Divergence>& divergence = comparison.divergence) {
        json["divergence"] = {{"tick", divergence->tick},
                              {"agent", divergence->agent},
                              {"place", divergence->place ? xy_json(*divergence->place) : Json()},
                              {"differences", differences_json(divergence->differences)},
                              {"leftOut", divergence->left_out}};
    }
    return json;
}

Json map_json(const Map& map, std::span<const Place> places) {
    std::string cells;
    for (const Terrain terrain : map.layers().terrain) cells += kind_of(terrain).symbol;
    std::string walls;
    for (const CellWalls edges : map.layers().walls) walls += "0123456789abcdef"[edges & 15];
    // A small map gets several pixels a cell, so that its edges stay sharp.
    const int long_side = std::max(map.columns(), map.rows());
    const int pixels = std::min(long_side * std::max(1, 1000 / long_side), most_terrain_pixels);
    return {{"width", in_units(map.size().x)},
            {"height", in_units(map.size().y)},
            {"cellSize", in_units(map.cell_size())},
            {"columns", map.columns()},
            {"rows", map.rows()},
            {"cells", cells},
            {"walls", walls},
            {"places", place_labels_json(places)},
            {"opening", in_units(opening_width(map))},
            {"picture", report::png_uri(draw_map(map, pixels))}};
}

}  // namespace ringfall::viewer
