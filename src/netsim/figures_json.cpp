#include "netsim/figures_json.hpp"

#include "lab/metrics/summary_json.hpp"
#include "netsim/catalogue.hpp"

namespace ringfall::net {
namespace {

Json detection_json(const DetectionCounts& counts, bool honest) {
    Json json;
    json["players"] = counts.players;
    if (!honest) json["cheated"] = counts.cheated;
    json["flagged"] = counts.flagged;
    json[honest ? "false_positive_rate" : "recall"] =
        lab::figure_json(share_of(counts.flagged, honest ? counts.players : counts.cheated));
    for (std::size_t i = 0; i < suspicion_names.size(); ++i)
        json["flagged_for"][suspicion_names[i]] = counts.by_suspicion[i];
    return json;
}

Json room_json(const Figures& figures, const RoomResult& room) {
    Json json;
    json["seed"] = std::to_string(room.match.seed);
    json["ticks"] = room.match.ticks;
    json["duration"] = seconds_json(room.match.ticks, figures.tick_rate);
    json["outcome"] = outcome_names[static_cast<int>(room.match.outcome)];
    json["hash"] = to_hex(room.match.hash);
    json["bandwidth_mbps"] = lab::figure_json(megabits(room.worst_second));
    json["flagged"] = Json::array();
    for (std::size_t id = 0; id < room.players.size(); ++id) {
        const PlayerRecord& player = room.players[id];
        if (!player.flagged()) continue;
        Json& entry = json["flagged"].emplace_back();
        entry["name"] = figures.names[id];
        entry["cheat"] = player.cheat ? Json(cheat_names[static_cast<int>(*player.cheat)]) : Json();
        for (std::size_t i = 0; i < suspicion_names.size(); ++i) {
            if (player.suspicions[i]) entry["for"].push_back(suspicion_names[i]);
        }
    }
    return json;
}

}  // namespace

Json spread_json(const Spread& spread, const Histogram& histogram) {
    const auto in_units = [&](std::optional<double> value) {
        return histogram.count() == 0 ? Json() : lab::figure_json(*value / spread.steps);
    };
    Json json;
    json["count"] = histogram.count();
    json["mean"] = in_units(share_of(histogram.sum(), histogram.count()));
    for (const int percent : {50, 95, 99})
        json["p" + std::to_string(percent)] = in_units(histogram.percentile(percent));
    json["max"] = in_units(histogram.max());
    return json;
}

Json figures_json(const Figures& figures) {
    Json json;
    json["clients"] = figures.clients;
    for (const Gauge& gauge : gauges(figures)) json[gauge.name] = lab::figure_json(gauge.value);
    for (const Counter& counter : counters()) json[counter.name] = figures.metrics.*counter.member;
    for (const Spread& spread : spreads())
        json[key_of(spread)] = spread_json(spread, figures.metrics.*spread.member);

    const Detection detection = detection_of(figures);
    json["cheats"]["honest"] = detection_json(detection.honest, true);
    json["cheats"]["all"] = detection_json(detection.cheaters, false);
    for (std::size_t i = 0; i < cheat_names.size(); ++i)
        json["cheats"][cheat_names[i]] = detection_json(detection.by_cheat[i], false);
    json["rooms"] = Json::array();
    for (const RoomResult& room : figures.rooms) json["rooms"].push_back(room_json(figures, room));
    return json;
}

}  // namespace ringfall::net
