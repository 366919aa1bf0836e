#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>

#include "fuzz/inputs.hpp"
#include "lab/import/import.hpp"
#include "lab/metrics/summary_json.hpp"

// The input is a playtest log, a PUBG match object or PUBG telemetry.

namespace fuzz {

using namespace ringfall;

namespace {

// The importer reads only files.
struct TemporaryFile {
    std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("ringfall-fuzz-{}", getpid());

    ~TemporaryFile() { std::remove(path.c_str()); }
};

void run_matches(std::string_view input) {
    const TemporaryFile file;
    expect(static_cast<bool>(std::ofstream(file.path, std::ios::binary) << input),
           "cannot write a temporary file");
    std::vector<std::string> notes;
    const std::vector<lab::MatchRecord> matches = lab::read_matches(file.path.string(), {}, notes);
    lab::Summary summary{lab::Origin{}};
    for (const lab::MatchRecord& match : matches) summary.add(match);
    summary_json(summary);
}

std::vector<std::string> matches_seeds() {
    const std::string spreadsheet =
        "Playtest\n\nmatch;time;player;cause;x;y;distance;players\n"
        "1;1:05,5;Zoë;gun;1.200,5;3;12;9\n2;30;\"a; b\";storm;;;N/A;4\nTotal;3\n";
    return {
        spreadsheet,
        "match,start,time,killer,duration\nA,2025-01-31 23:59:00,2025-02-01T01:01:00.5+01:00,b,9",
        R"({"match": 1, "time": 65.5, "victim": {"name": "a"}, "position": [1, 2]})",
        R"([{"_T": "LogMatchDefinition", "MatchId": "a.b"},
                {"_T": "LogMatchStart", "_D": "2020-01-01T00:00:00Z", "characters": [{"name": "a"}]},
                {"_T": "LogParachuteLanding", "_D": "2020-01-01T00:00:05Z", "character":
                 {"name": "b", "teamId": 2, "zone": ["x"], "location": {"x": 1, "y": 2}}},
                {"_T": "LogPhaseChange", "_D": "2020-01-01T00:00:06Z", "phase": 1},
                {"_T": "LogGameStatePeriodic", "_D": "2020-01-01T00:00:09Z", "gameState":
                 {"poisonGasWarningRadius": 900, "poisonGasWarningPosition": {"x": 1, "y": 2}}},
                {"_T": "LogPlayerKill", "_D": "2020-01-01T00:00:30Z", "killer": {"name": "b"},
                 "victim": {"name": "a", "location": {"x": 1, "y": 2}}, "distance": 1250,
                 "damageTypeCategory": "Damage_Gun"},
                {"_T": "LogMatchEnd", "_D": "2020-01-01T00:01:00Z",
                 "characters": [{"character": {"name": "b", "ranking": 1}}]}])",
        R"({"data": {"id": "m", "attributes": {"duration": 60, "createdAt": "2020"}},
                "included": [{"type": "roster", "attributes": {"stats": {"teamId": 7}},
                              "relationships": {"participants": {"data": [{"id": "p"}]}}},
                             {"type": "participant", "id": "p", "attributes": {"stats":
                              {"name": "a", "deathType": "byzone", "timeSurvived": 30, "DBNOs": 2,
                               "revives": 1, "winPlace": 1}}}]})"};
}

}  // namespace

Target matches_target() {
    return {"matches", run_matches, matches_seeds, mutate_json_text};
}

}  // namespace fuzz
