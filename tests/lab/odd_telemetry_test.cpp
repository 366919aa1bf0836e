#include "lab/imports.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::lab;
using testing::edited_fixture;
using testing::first_match;
using testing::fixture_path;
using testing::import_files;
using testing::import_fixture;
using testing::import_text;
using testing::Imported;
using testing::match_in;

TEST_CASE("a PUBG match that is no battle royale is left out, and a mix is named") {
    for (const Imported& other :
         {import_fixture("deathmatch.json"),
          import_text(edited_fixture("deathmatch.json", "\"tdm\"", "\"war-squad\"")),
          import_text(edited_fixture("knock-by-grenade.json", ".x.", ".steam.tdm.na.")),
          import_text(edited_fixture("knock-by-grenade.json", "Baltic_Main", "Range_Main"))}) {
        CHECK(other.report["matches"] == 0);
        CHECK_THAT(other.notes, mentions("no battle royale"));
    }
    const testing::Scratch scratch;
    const Imported mix = import_files(
        {scratch.write("a", edited_fixture("deathmatch.json", "\"tdm\"", "\"duo\"")),
         scratch.write("b", edited_fixture("knock-by-grenade.json", ".x.", ".solo-fpp."))});
    CHECK(mix.report["matches"] == 2);
    CHECK_THAT(mix.notes,
               mentions("duo (1), solo-fpp (1)") && mentions("Baltic_Main (1), Kiki_Main (1)"));
}

TEST_CASE("telemetry's figures mean what they do in a simulated match") {
    CHECK(import_fixture("redzone-first-kill.json").report["first_kill"]["mean"] == 300);
    for (const char* cause : {"Damage_VehicleCrashHit", "Damage_Groggy"}) {
        const std::string text =
            edited_fixture("redzone-first-kill.json", "Damage_Explosion_RedZone", cause);
        CHECK(import_text(text).report["first_kill"]["mean"] == 300);
    }
    CHECK(import_fixture("bluezone-grenade.json").report["death_causes"]["zone"] == 0);
    CHECK(import_fixture("knock-by-grenade.json").report["kill_distance"]["mean"] == 5);
    CHECK(first_match(fixture_path("knock-by-grenade.json")).deaths.at(0).weapon == "WeapAK47_C");
    const MatchRecord match = first_match(fixture_path("mortar-and-crates.json"));
    CHECK(match.counts.at("airdrops") == 1);
    CHECK(match.counts.at("vehicle_rides") == 0);

    std::string ride = edited_fixture("mortar-and-crates.json", "\"Mortar\"", "\"WheeledVehicle\"");
    CHECK(match_in(ride).counts.at("vehicle_rides") == 1);
    ride.replace(ride.find("17:00:50"), 8, "16:59:50");  // in the lobby
    CHECK(match_in(ride).counts.at("vehicle_rides") == 0);
}
