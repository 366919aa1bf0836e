#include "play/overrides.hpp"

#include "io/json_text.hpp"
#include "io/warnings.hpp"
#include "modes/bots.hpp"
#include "play/games.hpp"
#include "play/populations.hpp"
#include "scenario/warnings.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace ringfall;
using namespace testing;

namespace {

using Words = std::vector<std::string>;

constexpr std::string_view armoury = R"({
    "map": {"size": [300, 400]}, "agents": [{"count": 2}, {"speed": 6, "loadout": {"r99": 1}}],
    "knockdown": {},
    "weapons": {"r99": {"damage": 12, "magazine": 19, "ammunition": "5.56mm"}, "bow": {"damage": 70}},
    "ammunition": {"5.56mm": {"weight": 0.5}},
    "attachments": {"scope": {"mount": "scope", "fits": ["bow", "r99"]}, "lens": {"mount": "scope"}},
    "loot": {"tiers": {"common": {"r99": 2, "5.56mm": 3, "scope": 1}, "rare": {"bow": 1, "r99": 1}}},
    "circles": {"phases": [{"radius": 100}, {}, {"radius": 10, "wait": 5}]},
    "bots": {"temperaments": {"calm": {"aggression": 0.1}, "wild": {"aggression": 0.8}}}})";

Json armoury_with(const Words& overrides) {
    Document document = make_document("game", parse_json_text(armoury));
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    return build_game(document)->resolved;
}

Words warnings_of(const Words& overrides) {
    const WarningCollector collector;
    armoury_with(overrides);
    return collector.messages;
}

}  // namespace

TEST_CASE("a star or a factor does what the keys spelled out do") {
    const auto [short_form, spelled_out] = GENERATE(table<std::string, Words>({
        {"weapons.*.damage=40", {"weapons.r99.damage=40", "weapons.bow.damage=40"}},
        {"weapons.*.damage*=1.5", {"weapons.r99.damage=18", "weapons.bow.damage=105"}},
        {"weapons.r99.magazine*=1.5", {"weapons.r99.magazine=29"}},
        {"agents.*.speed*=2", {"agents.0.speed=9", "agents.1.speed=12"}},
        {"agents.*.bot.temperament=calm",
         {"agents.0.bot.temperament=calm", "agents.1.bot.temperament=calm"}},
        {"tick_rate*=0.5", {"tick_rate=10"}},
        {"map.size*=2", {"map.size=[600,800]"}},
        {"circles.phases.*.radius*=0.5",
         {"circles.phases.0.radius=50", "circles.phases.2.radius=5"}},
        {"circles.phases.*.ratio*=0.5", {"circles.phases.1.ratio=0.25"}},
        {"circles.start.radius*=2", {"circles.start.radius=502"}},
        {"circles.phases.*=null", {"circles.phases=[]"}},
        {"loot.tiers.rare.*=7", {R"(loot.tiers.rare={"bow":7,"r99":7})"}},
        {"loot.tiers.common.**=2", {R"(loot.tiers.common={"r99":4,"5.56mm":6,"scope":2})"}},
        {"loot.tiers.*.bow*=3", {"loot.tiers.rare.bow=3"}},
        {"ammunition.5.56mm.weight*=3", {R"(ammunition={"5.56mm":{"weight":1.5}})"}},
    }));
    INFO(short_form);
    CHECK(armoury_with({short_form}) == armoury_with(spelled_out));
    CHECK(armoury_with({short_form}) != armoury_with({}));
}

TEST_CASE("an entry of a list that stands at its default is changed, and the others stay") {
    Json expected = armoury_with({})["knockdown"]["bleed_out"];
    REQUIRE(expected.size() > 1);
    expected[1] = expected[1].get<double>() * 2;
    CHECK(armoury_with({"knockdown.bleed_out.1*=2"})["knockdown"]["bleed_out"] == expected);
}

TEST_CASE("a multiplied share stops at 1, and any other product must fit") {
    const Words doubled{"bots.temperaments.*.aggression*=2"};
    CHECK(warnings_of(doubled) ==
          Words{"bots.temperaments.wild.aggression is a share, so multiplying stops at 1"});
    const WarningCollector quiet;
    const Json temperaments = armoury_with(doubled)["bots"]["temperaments"];
    CHECK(temperaments["calm"]["aggression"] == 0.2);
    CHECK(temperaments["wild"]["aggression"] == 1);
    CHECK_THROWS_WITH(armoury_with({"weapons.*.damage*=-1"}),
                      mentions("--set weapons.*.damage*=-1: weapons."));
}

TEST_CASE("a star or a factor that finds nothing is an error") {
    const auto [assignment, message] = GENERATE(table<std::string, std::string>({
        {"weapon.*.damage=1", R"(nothing for * to stand for (did you mean "weapons"?))"},
        {"medicine.*.heal=1", "nothing for * to stand for"},
        {"weapons.*.damag*=2",
         R"(no number to multiply at weapons.*.damag (did you mean "damage"?))"},
        {"weapons.r-99.damage*=2", R"((did you mean "r99"?))"},
        {"shields.capacity*=2", "no number to multiply"},
        {"weapons.r99.ammunition*=2", R"(found "5.56mm"; allowed: a number to multiply)"},
        {"tick_rate*=fast", R"(found the factor "fast")"},
    }));
    CHECK_THROWS_WITH(armoury_with({assignment}), mentions(message));
}

TEST_CASE("a path that makes a named entry warns, and suggests the near name") {
    CHECK(warnings_of({"weapons.r-99.damage=20"}) ==
          Words{R"(weapons has no "r-99" (did you mean "r99"?), so a new entry is made)"});
    CHECK_THAT(warnings_of({"bots.temperaments.clam.rush=1"}).at(0), mentions(R"(mean "calm")"));
    CHECK_THAT(warnings_of({"loot.tiers.comon.bow=1"}).at(0), mentions(R"(mean "common")"));
    CHECK_THAT(warnings_of({"bots.skills.ace.reaction=1"}).at(0), mentions(R"(no "ace", so)"));
    CHECK_THAT(warnings_of({"weapons.R99=null"}).at(0), mentions("nothing to remove"));
    CHECK(warnings_of({"weapons.bow.range=9", "loot.tiers.common.bow=1", "agents.0.loadout.bow=1",
                       "shields.capacity=5"})
              .empty());
}

TEST_CASE("a file that misspells an inherited entry draws a warning") {
    const Scratch folder;
    folder.write("game.json", std::string(armoury));
    const auto warnings_with = [&](const std::string& keys) {
        const Document document = load_document(
            folder.write("child.json", R"({"extends": "game.json", )" + keys + "}").string());
        return warnings_about(document, *build_game(document), built_in_bots);
    };
    const std::size_t usual = warnings_with(R"("weapons": {"r99": {"damage": 1}})").size();
    CHECK_THAT(warnings_with(R"("weapons": {"r-99": {"damage": 1}})").at(0),
               mentions(R"(adds weapons.r-99, which nothing names (did you mean "r99"?))"));
    CHECK_THAT(warnings_with(R"("bots": {"temperaments": {"Wild": {}}})").at(0),
               mentions(R"(mean "wild")"));
    CHECK(warnings_with(R"("weapons": {"r98": {"damage": 1}}, "loadout": {"r98": 1})").size() ==
          usual);
    CHECK(warnings_with(R"("bots": {"temperaments": {"mild": {}}})").size() == usual);
}

TEST_CASE("removing an entry lists all that still names it") {
    CHECK_THROWS_WITH(
        armoury_with({"weapons.r99=null"}),
        mentions(
            R"(game: --set weapons.r99=null: weapons.r99 is removed, but "r99" is still named by )") &&
            mentions("agents.1.loadout.r99") && mentions("attachments.scope.fits.1") &&
            mentions("loot.tiers.common.r99") && mentions("loot.tiers.rare.r99"));
    // The other attachment's mount is a word of the format, and no reference.
    CHECK_THROWS_WITH(armoury_with({"attachments.scope=null"}),
                      mentions("named by loot.tiers.common.scope; remove"));
    CHECK_THROWS_WITH(armoury_with({"ammunition=null"}),
                      mentions("weapons.r99.ammunition, loot.tiers.common.5.56mm"));
    CHECK_THROWS_WITH(
        armoury_with({"agents.0.bot.temperament=calm", "bots.temperaments.calm=null"}),
        mentions("named by agents.0.bot.temperament"));
    CHECK_THROWS_WITH(armoury_with({"weapons.r99=null", "tick_rate=0"}),
                      mentions("tick_rate: found 0"));
    CHECK_FALSE(armoury_with({"weapons.bow=null", "loot.tiers.*.bow=null",
                              "attachments.scope.fits.0=null"})["weapons"]
                    .contains("bow"));

    const Json child{{"extends", "starter"}, {"medicine", nullptr}};
    CHECK_THROWS_WITH(build_game(make_document("child", child)),
                      mentions("child: medicine.bandage is removed"));
}

TEST_CASE("each shipped population changes only the bots, whatever temperaments a game has") {
    REQUIRE(shipped_populations().size() >= 3);
    const Json lobby{{"map", {{"size", {99, 99}}}}, {"agents", Json::array({Json::object()})}};
    Json with_base = lobby;
    with_base["extends"] = "base";
    for (const Json& scenario : {lobby, with_base, parse_json_text(armoury)}) {
        const Document own = make_document("game", scenario);
        std::vector<Json> seen{build_game(own)->resolved};
        for (const Population& population : shipped_populations()) {
            INFO(population.name);
            const WarningCollector collector;
            Document document = own;
            apply_override(document, population_override(population.name));
            Json resolved = build_game(document)->resolved;
            CHECK(collector.messages.empty());
            CHECK(std::ranges::count(seen, resolved) == 0);
            seen.push_back(resolved);
            resolved["bots"] = seen[0]["bots"];
            CHECK(resolved == seen[0]);
        }
    }
}

TEST_CASE("a population from a file passes over entries that the game lacks, and stays in range") {
    const Scratch folder;
    const auto with_file = [&](const std::string& text) {
        return armoury_with({population_override(folder.write("p.json", text).string())})["bots"];
    };
    const Json bots = with_file(R"({"set": ["bots.temperaments.hunter.share*=9",
        "bots.temperaments.calm.aggression*=3", "bots.skills.*.reaction*=1000"]})");
    CHECK(bots["temperaments"].size() == 2);
    CHECK(bots["temperaments"]["calm"]["aggression"] == 0.3);
    CHECK(bots["skills"]["default"]["reaction"] == 10);
    CHECK_THROWS_WITH(with_file(R"({"set": ["team_size=2"]})"), mentions("path starts with bots"));
    CHECK_THROWS_WITH(with_file(R"({"sets": []})"),
                      mentions(R"(p.json: sets: found the unknown key)"));
    CHECK_THROWS_WITH(with_file(R"({"mode": "tanks", "set": ["bots.x=1"]})"),
                      mentions("for the mode tanks"));
    CHECK_THROWS_WITH(armoury_with({"population=nobody"}), mentions("allowed: own, "));
}
