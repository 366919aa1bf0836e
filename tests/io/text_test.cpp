#include <iterator>
#include <sstream>

#include "io/encoding.hpp"
#include "io/json_comment.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/saved.hpp"

using namespace ringfall;
using namespace testing;

TEST_CASE("an excerpt keeps letters and escapes the rest") {
    CHECK(excerpt("Wände 壁") == "'Wände 壁'");
    CHECK(excerpt("\x1b[\xC2\x9B\xE5\xA3") == R"('\x1b[\xc2\x9b\xe5\xa3')");
    CHECK(excerpt(std::string(61, 'a')) == "'" + std::string(60, 'a') + "...'");
}

TEST_CASE("text is decoded from what editors and spreadsheets save") {
    using namespace std::string_view_literals;
    CHECK(as_utf8("\xEF\xBB\xBFz\x1a") == "z");
    CHECK(as_utf8("\xFF\xFE\xE9\0\x3C\xD8\xAF\xDF"sv) == "é🎯");
    CHECK(as_utf8("\0z\x58\xC1"sv) == "z壁");
    CHECK(as_utf8_or_western("Zoë") == "Zoë");
    CHECK(as_utf8_or_western("Zo\xEB \x80 \x8Aime\x92s") == "Zoë € Šime’s");
    CHECK_THROWS_WITH(as_utf8("\xFF\xFE\0\0z\0\0\0"sv), mentions("UTF-32"));
}

TEST_CASE("a unit that stands for no character is replaced, and the rest is read") {
    using namespace std::string_view_literals;
    CHECK(as_utf8("z\0\x3C\xD8y\0\xAF\xDF\x3C\xD8"sv) == "z\uFFFDy\uFFFD\uFFFD");
    CHECK(as_utf8_or_western("\x81\xEB\x9D") == "\uFFFDë\uFFFD");
    CHECK(as_utf8_or_western(repeated("\x80", 5000)) == repeated("€", 5000));
    CHECK_THROWS_WITH(as_utf8("z\0y"sv), mentions("cut short"));
}

TEST_CASE("a slip in JSON is named, with its place") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"{\"a\": 1,\r\n \"a\": 2}", "line 2, column 2: found the key \"a\" repeated"},
        {R"({"é": 1, "b": {"é": 1}, "\u00e9": 2})", "column 25: found the key"},
        {R"({"a": 0,5})", "a decimal point and no commas"},
        {R"({"a": 1,000})", "a decimal point and no commas"},
        {R"({"a": [1,000, 2]})", "a decimal point and no commas"},
        {"{“a”: 1}", "straight double quotes"},
        {"{'a': 1}", "straight double quotes"},
        {"{\"a\":\u00A01}", "no-break space"},
        {"{\"a\": \u22121}", "a minus as a hyphen"},
        {"# note\n{}", "start a comment with //"},
        {R"({"a": "maps\level.map"})", "backslashes"},
        {"{\"Zo\xEB\": 1}", "save the file as UTF-8"},
        {"```json\n{}", "backticks"},
        {"[NaN]", "no NaN"},
        {"\r\n", "it is empty"},
        {"[1,,]", "not valid JSON"},
    }));
    CHECK_THROWS_WITH(parse_json_text(text), mentions(message));
}

TEST_CASE("JSON is refused just beyond each of its limits") {
    const auto nested = [](int depth) { return repeated("[", depth) + repeated("]", depth); };
    CHECK(parse_json_text(nested(32)).is_array());
    CHECK_THROWS_WITH(parse_json_text(nested(33)), mentions("the 32 levels allowed"));

    CHECK(parse_long_json_text("[1, 2, 3]", 3).size() == 3);
    CHECK_THROWS_WITH(parse_long_json_text("[1, 2, 3, 4]", 3), mentions("the 3 values allowed"));
    CHECK_THROWS_WITH(parse_json_text(repeated(",", 2'000'001)), mentions("2000000 values"));
    CHECK_THROWS_WITH(parse_json_text(repeated("[]", 1'000'001)), mentions("1000000 objects"));

    std::string keys = "{";
    for (int key = 0; key <= 4096; ++key) keys += '"' + std::to_string(key) + "\":0,";
    CHECK_THROWS_WITH(parse_json_text(keys), mentions("the 4096 keys allowed"));
}

TEST_CASE("a JSON comment ends at the same place in a text and in a stream") {
    const auto [text, rest] = GENERATE(table<std::string, std::string>({
        {"// a */ b\r\n1", "\r\n1"},
        {"// to the end", ""},
        {"/**/1", "1"},
        {"/*/ // \n **/ /* b */", " /* b */"},
        {"/* unclosed *", ""},
        {"/ 1", " 1"},
    }));
    const bool is_comment = text != "/ 1";
    auto at = text.begin() + 1;
    CHECK(skip_json_comment(at, text.end()) == is_comment);
    CHECK(std::string(at, text.end()) == rest);

    std::stringbuf stream(text.substr(1));
    std::istreambuf_iterator<char> in_stream(&stream);
    CHECK(skip_json_comment(in_stream, {}) == is_comment);
    CHECK(std::string(in_stream, {}) == rest);
}

TEST_CASE("in a pattern, only a star is special") {
    CHECK(matches_pattern("frame_ms", "*_ms"));
    CHECK(matches_pattern("items[3].x", "items[*].x"));
    CHECK(matches_pattern("abab", "*a*b**"));
    CHECK(matches_pattern("", "*"));
    CHECK_FALSE(matches_pattern("aba", "ab*ba"));
    CHECK_FALSE(matches_pattern("ba", "*a*b*"));
    CHECK_FALSE(matches_pattern("ab", "a?*"));
    CHECK_FALSE(matches_pattern("ab", "a"));
}
