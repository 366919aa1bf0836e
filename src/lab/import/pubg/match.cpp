#include "core/error.hpp"
#include "io/json_text.hpp"
#include "lab/import/pubg/pubg.hpp"
#include "lab/import/values.hpp"
#include "lab/metrics/match/lobby.hpp"

namespace ringfall::lab {
namespace {

// Until API 13 a death by the zone was called "byplayer". Matches from this day on are known to
// tell the two apart; an earlier one shows it only by having such a death.
constexpr std::string_view zone_told_apart_from = "2019-09-08";

std::map<std::string, std::string> teams_by_participant(const Json& included) {
    std::map<std::string, std::string> teams;
    for (const Json& entry : included) {
        if (entry.at("type") != "roster") continue;
        const std::string team = plain_text(entry.at("attributes").at("stats").at("teamId"));
        for (const Json& member : entry.at("relationships").at("participants").at("data"))
            teams[member.at("id").get<std::string>()] = team;
    }
    return teams;
}

void add_participant(MatchRecord& match, const Json& stats, const std::string& team) {
    const Player player{
        .name = stats.value("name", ""), .team = team, .won = stats.value("winPlace", 0.0) == 1};
    match.players.push_back(player);
    if (player.won) match.outcome = "win";
    for (const auto& [key, name] :
         {std::pair("DBNOs", "knockdowns"), std::pair("revives", "revives")}) {
        if (!stats.contains(key)) continue;
        const auto count = stats[key].get<double>();
        if (count < 0 || count > INT32_MAX || count != std::floor(count)) {
            fail("{}: found {}; allowed: a count", key, describe(stats[key]));
        }
        match.counts[name] += std::llround(count);
    }
    const auto type = stats.at("deathType").get<std::string>();
    if (type == "alive") return;
    if (type == "byzone") match.causes = Causes::zone;
    // The duration is cut to whole seconds, and survival times are not.
    match.deaths.push_back(
        {.time = std::clamp(stats.at("timeSurvived").get<double>(), 0.0, match.duration),
         .player = player.name,
         .team = team,
         .cause = type == "byzone" ? "zone" : "",
         .is_kill = type == "byplayer"});
}

}  // namespace

PubgMatch read_pubg_match(const Json& document) {
    const Json& data = document.at("data");
    const Json& attributes = data.at("attributes");
    const auto created = attributes.value("createdAt", "");
    // Anonymised files often share one id.
    MatchRecord match{.name = data.value("id", "") + " " + created,
                      .duration = attributes.at("duration").get<double>(),
                      .causes = created >= zone_told_apart_from ? Causes::zone : Causes::none};
    if (match.duration < 0 || match.duration > max_match_seconds) {
        fail("found a duration of {} s; allowed: 0 to {}", match.duration, max_match_seconds);
    }
    std::map<std::string, std::string> teams = teams_by_participant(document.at("included"));
    for (const Json& entry : document.at("included")) {
        if (entry.at("type") != "participant") continue;
        add_participant(match, entry.at("attributes").at("stats"), teams[entry.value("id", "")]);
    }
    if (match.players.empty()) fail("found a PUBG match object without participants");
    match.starters = std::ssize(match.players);
    sort_deaths(match.deaths);
    add_standings(match);
    const auto word = [&](const char* key) {
        return attributes.contains(key) && attributes[key].is_string() ? plain_text(attributes[key])
                                                                       : "";
    };
    return {std::move(match), word("gameMode"), word("matchType"), word("mapName")};
}

}  // namespace ringfall::lab
