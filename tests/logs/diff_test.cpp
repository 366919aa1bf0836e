#include <bit>
#include <cmath>
#include <random>

#include "logs/fixtures.hpp"

using namespace ringfall::logs;
using namespace testing;

namespace {

// A log as raw bits, from which texts are printed. The fields are a double, a float, a signed and
// an unsigned 64-bit integer, a flag and a text of eight letters.
struct BitRow {
    int tick = 0;
    int table = 0;
    int id = 0;
    std::array<std::uint64_t, 6> fields{};
};
constexpr std::array<int, 6> field_bits{64, 32, 64, 64, 1, 56};
constexpr std::array<std::string_view, 6> field_names{"p.x", "p.y", "gold", "rng", "alive", "name"};

template <class Real>
std::string real_text(Real real, std::uint64_t bits) {
    if (!std::isnan(real)) return fmt::format("{}", real);
    return fmt::format("{}nan({:#x})", std::signbit(real) ? "-" : "", bits);
}

// Of seven bits a letter, with a space and a letter around them, which CSV and numbers need.
std::string quoted_letters(std::uint64_t bits, bool json) {
    std::string text = "\"t ";
    for (int i = 0; i < 8; ++i) {
        const char letter = static_cast<char>(bits >> (7 * i) & 127);
        if (letter == '\r' || letter == '\0') {
            text += letter == '\0' ? "Ā" : "č";
        } else if (json && (letter < ' ' || letter == '"' || letter == '\\')) {
            text += fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            text.append(letter == '"' ? 2 : 1, letter);
        }
    }
    return text + '"';
}

std::string printed(std::vector<BitRow> rows, bool json, std::mt19937_64& random) {
    std::ranges::shuffle(rows, random);
    std::ranges::stable_sort(rows, {}, &BitRow::tick);
    std::string text = json ? "" : "tick,table,id,p.x,p.y,gold,rng,alive,name\n";
    for (const auto& [tick, table, id, f] : rows) {
        const std::string_view form =
            json
                ? R"({{"tick":{},"table":"t{}","id":{},"p":{{"x":{},"y":{}}},"gold":{},"rng":{},"alive":{},"name":{}}})"
                : "{},t{},{},{},{},{},{},{},{}";
        text += fmt::format(
            fmt::runtime(form), tick, table, id, real_text(std::bit_cast<double>(f[0]), f[0]),
            real_text(std::bit_cast<float>(static_cast<std::uint32_t>(f[1])), f[1]),
            static_cast<std::int64_t>(f[2]), f[3], f[4] != 0, quoted_letters(f[5], json));
        text += '\n';
    }
    return text;
}

std::vector<BitRow> random_rows(std::mt19937_64& random) {
    std::vector<BitRow> rows;
    const int first = static_cast<int>(random() % 100);
    for (int tick = first, last = first + static_cast<int>(random() % 8); tick <= last; ++tick) {
        for (int entity = 0; entity < 12; ++entity) {
            if (entity > 0 && random() % 3 == 0) continue;
            BitRow& row = rows.emplace_back(BitRow{tick, entity % 2, entity / 2 * 5});
            for (std::size_t i = 0; i < row.fields.size(); ++i) {
                // Zeros, infinities and NaNs are a bit away from the second and the third.
                const std::uint64_t infinity = i == 1 ? 0x7F800000 : 0x7FF0000000000000;
                const std::array<std::uint64_t, 4> kinds{random(), 0, infinity, random()};
                row.fields[i] = kinds[random() % 4] & (UINT64_MAX >> (64 - field_bits[i]));
            }
        }
    }
    return rows;
}

std::string hash_log(int first, int last, int wrong_from = INT32_MAX, int step = 1) {
    std::string text = "tick,hash\n";
    for (int tick = first; tick <= last; tick += step)
        text += fmt::format("{},{}{}\n", tick, tick < wrong_from ? "ab" : "cd", tick);
    return text;
}

}  // namespace

TEST_CASE("one flipped bit anywhere in a random log is found, and nothing else") {
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        std::mt19937_64 random(seed);
        const std::vector<BitRow> rows = random_rows(random);
        std::vector<BitRow> changed = rows;
        BitRow& row = changed[random() % changed.size()];
        const std::size_t field = random() % row.fields.size();
        const std::uint64_t bit = random() % field_bits[field];
        row.fields[field] ^= std::uint64_t{1} << bit;

        std::vector<std::string> texts(2 + seed % 2);
        const std::size_t guilty = random() % texts.size();
        for (std::size_t i = 0; i < texts.size(); ++i)
            texts[i] = printed(i == guilty ? changed : rows, random() % 2 == 0, random);
        const Compared result(texts);
        REQUIRE(result.parting);
        REQUIRE(result.parting->differences.count == 1);
        const Difference& found = result.parting->differences.listed[0];
        CHECK(result.parting->tick == row.tick);
        CHECK(found.table == fmt::format("t{}", row.table));
        CHECK(found.id == std::to_string(row.id));
        CHECK(result.columns.name(*found.column) == field_names[field]);
        if (texts.size() > 2) CHECK(result.odd_one_out == guilty);
        if (row.tick < rows.back().tick) CHECK(result.meets_again == row.tick + 1);

        // Below the sign, a float's bits count its distance from zero.
        const auto ulps = ulps_between(found.values[0], found.values[1]);
        if (ulps && field == 0 && bit < 63) CHECK(ulps->as_doubles == std::uint64_t{1} << bit);
        if (ulps && field == 1 && bit < 31) CHECK(ulps->as_floats == std::uint64_t{1} << bit);
    }
}

TEST_CASE("an entity that one log lacks is one difference") {
    const std::string both = "tick,id,x,y\n1,9,0,0\n1,10,0,0\n2,9,0,0\n2,10,0,0\n3,9,0,0\n";
    const std::string one = "tick,id,x,y\n1,10,0,0\n1,9,0,0\n2,9,0,0\n3,9,0,0\n";
    CHECK(Compared({both, one}).differences() == "2 entity 10 only first");
    CHECK(Compared({one, both}).differences() == "2 entity 10 only second");
    CHECK(Compared({both, one}).meets_again == 3);
    CHECK(Compared({both, both + "3,2,0,0\n"}).differences() == "3 entity 2 only second");
}

TEST_CASE("logs of other ticks are compared where they overlap") {
    const Compared late({hash_log(0, 9), hash_log(4, 12)});
    CHECK(!late.parting);
    CHECK(!late.identical);
    CHECK(late.compared_ticks == 6);
    CHECK(Compared({hash_log(0, 9), hash_log(4, 12)}, {}, {.overlap = true}).identical);
    CHECK(!Compared({hash_log(0, 3), hash_log(4, 12)}, {}, {.overlap = true}).identical);

    CHECK(Compared({hash_log(0, 9), hash_log(4, 12, 6)}).differences() == "6  hash ab6 cd6");
    CHECK(Compared({hash_log(0, 9), hash_log(4, 12, 6)}).parting->exact_tick);
    CHECK(!Compared({hash_log(0, 9), hash_log(4, 12, 2)}).parting->exact_tick);

    CHECK(Compared({hash_log(0, 9), hash_log(0, 9, 5, 3)}).parting->lacks_tick[1]);
    const Compared sampled({hash_log(0, 9), hash_log(0, 9, 5, 3)}, {}, {.overlap = true});
    CHECK(sampled.parting->tick == 6);
    CHECK(sampled.parting->last_same_tick == 3);
    CHECK(!sampled.parting->exact_tick);
}

TEST_CASE("the odd one out needs all the others to agree") {
    const std::string good = hash_log(0, 9);
    const std::string bad = hash_log(0, 9, 5);
    CHECK(Compared({bad, good, good}).odd_one_out == 0);
    CHECK(Compared({good, hash_log(0, 7), good}).odd_one_out == 1);
    CHECK(Compared({hash_log(0, 2), good, bad, good}).odd_one_out == 2);
    CHECK(Compared({good, good, good}).identical);
    CHECK(!Compared({good, bad}).odd_one_out);
    const Compared even({good, bad, bad, good});
    CHECK(!even.odd_one_out);
    CHECK(even.parting->groups == std::vector<std::size_t>{0, 1, 1, 0});
}

TEST_CASE("a field that one log never writes is listed, and one that it sometimes lacks differs") {
    const Compared columns({"tick,x,debug\n1,1,5\n", "tick,x\n1,1\n"});
    CHECK(columns.identical);
    CHECK(columns.own_columns[0] == std::vector<std::string>{"debug"});

    const auto log = [](std::string_view first, std::string_view second, std::string_view third) {
        return fmt::format(
            "{{\"tick\":1,\"x\":1{}}}\n{{\"tick\":2,\"x\":1{}}}\n{{\"tick\":3,\"x\":1{}}}\n", first,
            second, third);
    };
    const std::string_view fire = ",\"fire\":1";
    CHECK(Compared({log(fire, fire, fire), log("", "", "")}).identical);
    CHECK(Compared({log("", fire, ""), log("", "", "")}).differences() == "2  fire 1 ");
    CHECK(Compared({log(fire, fire, fire), log("", "", fire)}).differences() == "1  fire 1 ");
    CHECK(Compared({log(",\"bag\":[4]", "", ""), log(",\"bag\":[]", "", "")}).differences() ==
          "1  bag.0 4 ");
    CHECK_THROWS_WITH(Compared({"tick,x\n1,1\n", "tick,hash\n1,2\n"}),
                      mentions("no field that all"));
}

TEST_CASE("a header's names match in any case, unless that is all that tells two apart") {
    CHECK(Compared({"tick,HP\n1,5\n", R"({"tick":1,"hp":6})"}).differences() == "1  HP 5 6");
    CHECK(Compared({R"({"tick":1,"hp":6})", "tick,HP\n1,5\n"}).differences() == "1  hp 6 5");
    CHECK(Compared({"tick,v,V\n1,1,2\n", "tick,V,v\n1,2,1\n"}).identical);
}

TEST_CASE("columns can be renamed and ignored") {
    const std::string a = "frame,unit,t.wall,t.cpu,ping_ms,x\n1,1,5,5,5,1\n";
    const std::string b = "frame,unit,t.wall,t.cpu,ping_ms,x\n1,1,6,6,6,2\n";
    const LogFormat format{.names = {{{"frame"}, {"unit"}, {}}}, .ignored = {"t", "*_ms", "pong"}};
    const Compared result({a, b}, format);
    CHECK(result.differences() == "1 entity 1 x 1 2");
    REQUIRE(result.columns.warnings().size() == 1);
    CHECK_THAT(result.columns.warnings()[0], mentions("pong"));
    CHECK(Compared({a, b}, format, {.tolerance = 1}).identical);
    CHECK_THROWS_WITH(Compared({a, b}, {.names = {{{"frame"}, {"who"}, {}}}}),
                      mentions("a: found no column \"who\""));
}
