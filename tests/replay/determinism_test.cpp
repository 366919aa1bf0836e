#include <clocale>
#include <cmath>
#include <cstdlib>
#include <locale>

#include "engine/control/runner.hpp"
#include "modes/bots.hpp"
#include "play/games.hpp"
#include "replay/describe.hpp"
#include "replay/matches.hpp"
#include "replay/verify.hpp"
#include "support/files.hpp"

using namespace ringfall;

namespace {

// Sets a decimal comma in both the C and the C++ locale. Few machines have such a locale installed,
// so it is compiled here.
class DecimalComma {
public:
    DecimalComma() {
        std::string letters = "<code_set_name> TINY\n<escape_char> /\nCHARMAP\n";
        for (int code = 0; code < 128; ++code)
            letters += fmt::format("<U{0:04X}> /x{0:02x}\n", code);
        folder_.write("letters", letters + "END CHARMAP\n");
        folder_.write("numbers",
                      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\n"
                      "END LC_NUMERIC\n");
        setenv("LOCPATH", folder_.path().c_str(), 1);
        // It warns of the other categories, so its exit code says nothing.
        [[maybe_unused]] const int status = std::system(
            R"(cd "$LOCPATH" && localedef -c -f ./letters -i ./numbers ./comma >log 2>&1)");
        std::locale::global(std::locale(std::locale::classic(), new Punctuation));
        std::setlocale(LC_NUMERIC, "comma");
    }
    DecimalComma(const DecimalComma&) = delete;
    DecimalComma& operator=(const DecimalComma&) = delete;
    ~DecimalComma() {
        std::locale::global(std::locale::classic());
        unsetenv("LOCPATH");
    }

private:
    struct Punctuation : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };

    testing::Scratch folder_;
};

double correlation(const std::vector<double>& values, std::size_t lag) {
    double mean = 0;
    for (const double value : values) mean += value / static_cast<double>(values.size());
    double variance = 0;
    double covariance = 0;
    for (std::size_t i = lag; i < values.size(); ++i) {
        variance += (values[i] - mean) * (values[i] - mean);
        covariance += (values[i] - mean) * (values[i - lag] - mean);
    }
    return covariance / variance;
}

}  // namespace

TEST_CASE("an id is never used again, and a slot that held another match leaves no trace") {
    for (const GoldenMatch& golden : testing::golden_matches()) {
        const GamePtr game = load_game(golden.scenario, golden.overrides);
        const std::vector<Layout>& tables = game->scenario.schema.tables;
        MatchRunner earlier(game->scenario, golden.seed + 1);
        Match* const used = &earlier.match();
        const std::unique_ptr<Bots> bots = game->bot_config->make_bots();
        earlier.seat(*bots, all_seats(game->scenario));
        earlier.play();

        std::map<std::pair<std::size_t, Id>, Tick> last_seen;
        std::string reused;
        std::optional<Tick> parted;
        play(game->scenario, *bots, golden.seed, [&](const Match& match, auto commands) {
            const Snapshot state = snapshot_of(match);
            if (match.tick() % 100 == 0) {
                restore(*used, state);
            } else {
                used->step(commands);
            }
            if (!parted && snapshot_of(*used) != state) parted = match.tick();
            for (std::size_t table = 0; table < tables.size(); ++table) {
                // An agent may come back, and a quiet table never loses a row.
                if (tables[table].quiet || tables[table].fields[0].labels == "agent") continue;
                for (std::size_t at = 0; at < state[table].size();
                     at += tables[table].fields.size()) {
                    Tick& seen = last_seen.try_emplace({table, state[table][at]}, match.tick())
                                     .first->second;
                    if (std::exchange(seen, match.tick()) < match.tick() - 1)
                        reused = tables[table].name;
                }
            }
        });
        CAPTURE(golden.replay);
        CHECK(reused.empty());
        CHECK(parted.value_or(none) == none);
    }
}

TEST_CASE("a decimal-comma locale changes no byte") {
    const auto play_and_show = [] {
        const GamePtr game = testing::small_game({"circles.phases.0.dps=7.25", "time_limit=10.5"});
        const Replay replay(record_bytes(*game, 1234567));
        REQUIRE(Verifier(built_in_bots).verify(replay).ok());
        return replay.bytes() +
               to_line(state_json(*StateFinder(replay).at(99), game->scenario.schema));
    };
    const std::string plain = play_and_show();
    const DecimalComma comma;
#ifdef __GLIBC__
    REQUIRE(std::to_string(1.5) == "1,500000");
#endif
    CHECK((play_and_show() == plain));
}

TEST_CASE("neighbouring seeds give unrelated matches") {
    const GamePtr game = testing::small_game();
    for (const Seed first : {Seed{0}, Seed{1} << 32, UINT64_MAX - 500}) {
        std::vector<double> places;
        places.reserve(1000);
        for (Seed offset = 0; offset < 1000; ++offset) {
            places.push_back(start_match(game->scenario, first + offset)->summary(0).position.x);
        }
        // Four standard errors of a thousand independent samples.
        for (const std::size_t lag : {1, 2, 3}) CHECK(std::abs(correlation(places, lag)) < 0.127);
    }
    std::vector<double> ramp(1000);
    for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<double>(i % 50);
    CHECK(correlation(ramp, 1) > 0.8);
}
