#include <zlib.h>
#include <zstd.h>

#include <random>

#include "logs/fixtures.hpp"
#include "support/saved.hpp"

using namespace ringfall::logs;
using namespace testing;

namespace {

const std::string clean_csv = "tick,id,x,name\n1,1,0.5,ada\n1,2,-2,\"b,\"\"o\"\"\"\n2,1,0.75,ada\n";
const std::string clean_json = R"({"tick":1,"id":1,"x":0.5,"name":"ada"}
{"tick":1,"id":2,"x":-2,"name":"b,\"o\""}
{"tick":2,"id":1,"x":0.75,"name":"ada"}
)";

std::string gzipped(std::string_view text) {
    const Scratch scratch;
    gzFile file = gzopen((scratch / "z").c_str(), "wb");
    gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
    gzclose(file);
    return read_all(scratch / "z");
}

std::string zstd_packed(std::string_view text) {
    std::string packed(ZSTD_compressBound(text.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1));
    return packed;
}

// Several blocks long.
std::string long_log() {
    std::string text = "tick,id,x\n";
    for (int row = 0; row < 40'000; ++row)
        text += fmt::format("{},{},{}\n", row / 10, row % 10, row * 7919 % 10007);
    return text;
}

void check_reads_as_clean(const std::string& text) {
    CAPTURE(text);
    const Compared result({clean_csv, text});
    CHECK(result.identical);
    CHECK(result.own_columns == std::vector<std::vector<std::string>>(2));
}

}  // namespace

TEST_CASE("a log reads the same however it was saved or packed") {
    for (const std::string& clean : {clean_csv, clean_json}) {
        for (const std::string& text : ways_to_save(clean)) check_reads_as_clean(text);
        check_reads_as_clean(clean.substr(0, clean.size() - 1));
        check_reads_as_clean("\n# a note\n" + replaced(clean, '\n', "\n\n"));
        check_reads_as_clean(gzipped(clean));
        check_reads_as_clean(zstd_packed(clean));
        check_reads_as_clean(gzipped(clean.substr(0, 20)) + gzipped(clean.substr(20)));
        check_reads_as_clean(zstd_packed(clean.substr(0, 20)) + zstd_packed(clean.substr(20)));
    }
    check_reads_as_clean(
        "sep=;\nTick;ID;X;Name\n1;1;0,5;ada\n1;2;-2;\"b,\"\"o\"\"\"\n;;;\n2;1;0,75;ada\n");
    check_reads_as_clean(
        "name\tx\tid\ttick\nb,\"o\"\t-2.0\t2.0\t1.0\nada\t5e-1\t1\t1\nada\t.75\t1\t2\n");
    check_reads_as_clean(
        ",tick,id,x,name\n0, \"1\" , "
        "1,0.5,ada\n1,1,2,-2,\"b,\"\"o\"\"\"\n,tick,id,x,name\n2,2,1,0.75,ada,\n");
    check_reads_as_clean("[\n" + replaced(clean_json, '\n', ",\n") + "]\n");
}

TEST_CASE("texts are compared as what they stand for") {
    const std::string utf8 = "tick,id,name\n1,Zoë,\"é\n😀\"\n";
    CHECK(
        Compared({utf8, R"({"tick":1,"id":"Zo\u00eb","name":"\u00e9\n\ud83d\ude00"})"}).identical);
    CHECK(Compared({"tick,id,name\n1,Zoë,é\n", "tick,id,name\n1,Zo\xEB,\xE9\n"}).identical);
    CHECK(!Compared({"tick,name\n1,\x81\n", "tick,name\n1,\x8D\n"}).identical);
    CHECK(!Compared({R"({"tick":1,"v":"1.0"})", R"({"tick":1,"v":"1.00"})"}).identical);
    CHECK(!Compared({R"({"tick":1,"v":"1"})", R"({"tick":1,"v":1})"}).identical);
    CHECK(Compared({R"({"tick":1,"v":"1","w":"","z":null})", "tick,v,w,z\n1,1,,\n"}).identical);
}

TEST_CASE("nested keys are joined by dots") {
    CHECK(Compared({R"({"tick":1,"p":{"x":1,"v":[2,{"k":NaN}]}})",
                    "tick,p.x,p.v.0,p.v.1.k\n1,1,2,inf\n"})
              .differences() == "1  p.v.1.k NaN inf");
}

TEST_CASE("rows and letters that straddle two blocks are whole") {
    const std::string text = long_log();
    for (const std::string& saved :
         {gzipped(text), zstd_packed(text), ways_to_save(text)[1], ways_to_save(text)[3]})
        CHECK(Compared({text, saved}).identical);

    // One of the two paddings puts the block's end within a surrogate pair.
    for (const std::string pad : {"", "x"}) {
        std::string wide = ways_to_save("tick,name\n1," + pad)[3];
        wide += repeated(std::string_view("\x3D\xD8\x00\xDE", 4), 70'000);
        CHECK(Compared({"tick,name\n1," + pad + repeated("😀", 70'000), wide}).identical);
    }
}

TEST_CASE("a log that is cut anywhere agrees as far as it goes") {
    for (const std::string& whole :
         {clean_csv + "3,1,1.25,ada\n", clean_json + R"({"tick":3,"id":1})"}) {
        const std::size_t second_row = whole.find('\n', whole.find("ada")) + 1;
        for (std::size_t size = second_row; size < whole.rfind("ada", whole.find("3,")); ++size) {
            CAPTURE(whole.substr(0, size));
            const Compared result({whole, whole.substr(0, size)});
            CHECK(result.differences().empty());
            CHECK(!result.identical);
        }
    }
    const std::string text = long_log();
    for (const std::string& packed : {gzipped(text), zstd_packed(text)}) {
        const Compared result({text, packed.substr(0, packed.size() * 3 / 4)});
        CHECK(!result.parting);
        CHECK(!result.identical);
        CHECK(result.logs[1].cut_line > 10'000);
    }
}

TEST_CASE("a malformed row gets its file and line") {
    const std::string row = "{\"tick\":1,\"id\":1,\"x\":1}\n";
    const auto [text, message] = GENERATE_COPY(table<std::string, std::string>({
        {"tick,id,x\n1,1,1\n\n1,2\n2,1,1\n", "b: line 4: found 2 cells under 3"},
        {"tick,id,x\n1,1,1,5\n", "b: line 2: found 4 cells under 3"},
        {"tick,id,x\n1,1,\"a\nb\"\nsoon,1,1\n", "b: line 4: found the tick 'soon'"},
        {"tick,id,x\n1.5,1,1\n", "b: line 2: found the tick '1.5'"},
        {"tick,id,x\n,1,1\n", "b: line 2: found ',1,1', with nothing in the column \"tick\""},
        {"tick,id,x\n1,1,\"a\n2,1,1\n", "b: line 2: a quote is never closed"},
        {"tick,id,x\n1,1,\"a\"b\n", "b: line 2: found text after"},
        {"tick,id,x\n1,1,1\n1,2,1\n1,1,1\n",
         "b: line 4: found a second row of entity 1 for tick 1, after line 2"},
        {"tick,unit,x\n1,1,1\n1,2,1\n", "b: line 3: found a second row for tick 1"},
        {"tick,id,x\n2,1,1\n1,1,1\n", "b: line 3: found tick 1 after tick 2"},
        {"tick,id,x,x\n1,1,1,1\n", "b: line 1: found two columns named 'x'"},
        {"frame,id,x\n1,1,1\n", "b: line 1: found 'frame,id,x'"},
        {"tick,id,x\n", "b: found no row"},
        {"", "b: found no row"},
        {"\"tick\":0}\n" + row, "b: line 1: found '\"tick\":0}'; expected an object"},
        {row + "{\"tick\":2,\"x\":\n" + row, "b: line 2: the line ends before its object does"},
        {row + "{\"tick\":2,\"x\":1.2.3}\n", "b: line 2: column 15: found '1.2.3}'"},
        {row + "{\"tick\":2,\"x\":}\n", "b: line 2: column 15"},
        {row + "{\"tick\":2 \"x\":1}\n", "b: line 2: column 11"},
        {row + "{\"tick\":2,\"x\":\"\\q\"}\n", "b: line 2: column 16"},
        {row + "{\"tick\":2}}\n", "b: line 2: column 11"},
        {row + "{\"tick\":2,\"x\":1,\"x\":2}\n", "b: line 2: found the key 'x' twice"},
        {row + "{\"tick\":2,\"x\":" + repeated("[", 100) + "\n",
         "b: line 2: found more than the 32 levels"},
        {row + "oops", "b: line 2: column 1"},
        {gzipped(row).replace(12, 4, "\xFF\xFF\xFF\xFF"), "b: the gzip data is damaged"},
    }));
    CAPTURE(text);
    CHECK_THROWS_WITH(Compared({row, text}), mentions(message));
}

TEST_CASE("a log with any bytes changed is read, or refused with its name") {
    int refused = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::mt19937 random(trial);
        std::string text = trial % 2 == 0 ? clean_csv : clean_json;
        constexpr std::string_view letters("\"\\{}[],:;\n\r\t -.e0u\0\xFF", 20);
        for (int change = 0; change < 3; ++change) {
            const char letter = letters[random() % letters.size()];
            text.replace(random() % text.size(), random() % 3, random() % 2, letter);
        }
        CAPTURE(text);
        try {
            const Compared result({text, text});
            CHECK(result.identical);
        } catch (const ringfall::Error& error) {
            CHECK(std::string_view(error.what()).starts_with("a: "));
            ++refused;
        }
    }
    CHECK(refused > 100);
    CHECK(refused < 1900);
}

TEST_CASE("after a rollback, the last writing of a tick counts") {
    const std::string truth = "tick,id,x\n1,1,1\n2,1,2\n3,1,3\n4,1,4\n5,1,5\n";
    const std::string predicted =
        "tick,id,x\n1,1,1\n2,1,9\n2,7,0\n3,1,9\n2,1,2\n3,1,3\n4,1,9\n4,8,0\n4,1,4\n5,1,5\n";
    CHECK(Compared({truth, predicted}, {.rollback_ticks = 2}).identical);
    CHECK_THROWS_WITH(Compared({truth, predicted}, {.rollback_ticks = 1}),
                      mentions("b: line 6: found tick 2 after tick 3"));
}
