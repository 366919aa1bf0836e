#include "cli/questions/skirmish.hpp"

using testing::Skirmish;

TEST_CASE_METHOD(Skirmish,
                 "what-if gives what two batches and compare give, under each population") {
    const std::string change = " --set weapons.*.damage*=3";
    const Json answer = result(
        "what-if game.json --seeds 1..12 --populations --metric shots --out kept --csv w.csv "
        "--html w.html" +
        change);
    REQUIRE(answer["populations"].size() >= 4);
    CHECK(answer["metrics"] == answer["populations"]["own"]["metrics"]);
    for (const auto& [name, under] : answer["populations"].items()) {
        const std::string batch = "batch game.json --seeds 1..12 --population " + name;
        result(fmt::format("{} --out a-{}.db", batch, name));
        result(fmt::format("{} --out b-{}.db{}", batch, name, change));
        const Json compared = result(fmt::format("compare a-{0}.db b-{0}.db", name));
        CHECK(under["metrics"] == compared["metrics"]);
        CHECK(answer["agreement"]["figures"]["shots"]["changes"][name]["low"] ==
              under["metrics"]["shots"]["low"]);
        CHECK_THAT(read("w.csv"), mentions("\r\n" + name + ",shots,"));
        CHECK_THAT(read("w.html"), mentions(name));
    }
    // Whoever plays, three times the damage needs fewer shots.
    CHECK(answer["metrics"]["shots"]["high"].get<double>() < 0);
    CHECK(answer["agreement"]["verdict"] == "agree");
    CHECK_THAT(read("w.csv"), mentions(",agree\r\n"));
    CHECK_THAT(read("w.html"), mentions("agree on 1"));
    CHECK(result("compare kept/a.db kept/b.db")["metrics"] == answer["metrics"]);
}

TEST_CASE_METHOD(Skirmish, "what-if says when the answer depends on who plays") {
    // Those who never start a fight fire no shot, with any gun.
    write("doves.json",
          R"({"set": ["bots.temperaments.*.aggression=0", "bots.temperaments.*.turf=0",
        "bots.temperaments.*.personal_space=0", "bots.skills.*.reaction=10", "bots.skills.*.aim_error=10",
        "bots.skills.*.sloppiness=10"]})");
    const std::string question =
        "what-if game.json --seeds 1..12 --set weapons.*.damage*=4 --metric shots --population own "
        "--population doves.json";
    const testing::Finished finished = run(words_of(question + " --expect agreement.agree==true"));
    CHECK(finished.exit == 1);
    CHECK_THAT(finished.out, mentions("DISAGREE"));
}

TEST_CASE_METHOD(Skirmish,
                 "what-if takes two scenarios, and notices a question that asks nothing") {
    write("solo.json", R"({"extends": "game.json", "team_size": 1})");
    CHECK(result("what-if game.json solo.json --seeds 1..3 --both tick_rate=5")["metrics"] ==
          result("what-if game.json --set team_size=1 --seeds 1..3 --both tick_rate=5")["metrics"]);
    CHECK_THAT(ok(words_of("what-if game.json --seeds 1..2 --set weapons.handgun.damage*=2")).err,
               mentions("the very same matches"));
    CHECK_THAT(ok(words_of("what-if game.json --seeds 1 --both agents.0.bot=idle --set team_size=1 "
                           "--populations"))
                   .err,
               mentions("tests nothing here"));
    CHECK_THAT(refusal("what-if game.json"), mentions("give a second scenario"));
    CHECK_THAT(refusal("what-if game.json solo.json --metric duraton --seeds 1..99999999"),
               mentions(R"(mean "duration")"));
    CHECK_THAT(refusal("what-if tanks --set tick_rate=30 --populations"),
               mentions("none is shipped"));
}

TEST_CASE_METHOD(Skirmish, "sweep judges each change as what-if does, and keeps its stores") {
    const std::string shared =
        " game.json --seeds 1..8 --populations --metric shots --metric duration.p50";
    const std::string command =
        "sweep" + shared + " --vary weapons.*.damage*=1,3 --out kept --csv s.csv --html s.html";
    const Json sweep = result(command);
    const Json what_if = result("what-if" + shared + " --set weapons.*.damage*=3");
    for (const char* figure : {"shots", "duration.p50"})
        CHECK(sweep["agreement"]["figures"][figure]["3"] ==
              what_if["agreement"]["figures"][figure]);
    CHECK(sweep["agreement"]["figures"]["duration.p50"]["3"]["changes"]["own"]["low"].is_number());
    CHECK_THAT(read("s.csv"),
               mentions("shots.delta,shots.delta_low,shots.delta_high,shots.verdict"));
    CHECK_THAT(read("s.html"), mentions("Do the populations agree?"));
    for (const Json& point : sweep["points"])
        CHECK(result("report " + point["store"].get<std::string>())["digest"] == point["digest"]);
    CHECK(result(command) == sweep);

    // A store may hold more seeds than are asked for.
    const std::string fewer =
        "sweep game.json --seeds 2..4 --vary weapons.*.damage*=3 --population own";
    CHECK(result(fewer + " --out kept")["points"][0]["digest"] ==
          result(fewer)["points"][0]["digest"]);
}

TEST_CASE_METHOD(Skirmish,
                 "a population goes before the overrides, and into the commands of a report") {
    const Json report =
        result("batch game.json --seeds 5 --set bots.skills.*.aim_error=1 --population marksmen");
    const std::string command = report["typical"]["command"];
    CHECK(shell(command + " --json").json()["hash"] == report["typical"]["hash"]);
    const Json resolved = result("check 5.rfr");
    for (const Json& skill : resolved["bots"]["skills"]) CHECK(skill["aim_error"] == 1);
    CHECK(resolved["bots"] != result("check game.json --set bots.skills.*.aim_error=1")["bots"]);
}

TEST_CASE_METHOD(Skirmish, "tune searches a factor, and writes the products") {
    run(
        words_of("tune game.json --vary weapons.*.damage*=2..4 --target shots.mean=1 --seeds 1..2 "
                 "--trials 2 --out tuned.json"));
    const Json before = result("check game.json")["weapons"];
    const Json after = result("check tuned.json")["weapons"];
    const auto factor = [&](const char* gun) {
        return after[gun]["damage"].get<double>() / before[gun]["damage"].get<double>();
    };
    CHECK(factor("rifle") >= 2);
    CHECK(factor("rifle") == near(factor("handgun"), 1e-4));
}

TEST_CASE_METHOD(Skirmish, "init --bare has the bots of base and none of its guns") {
    result("init --bare own.json");
    result("init full.json");
    const Json own = result("check own.json");
    const Json full = result("check full.json");
    CHECK(own["bots"] == full["bots"]);
    REQUIRE_FALSE(own["weapons"].empty());
    for (const auto& gun : own["weapons"].items()) CHECK_FALSE(full["weapons"].contains(gun.key()));
    CHECK(result("batch own.json --seeds 1")["death_causes"]["gun"] > 0.5);
}
