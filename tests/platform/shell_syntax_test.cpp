#include "platform/shell_syntax.hpp"

#include "support/catch.hpp"

using namespace ringfall::platform;

namespace {

using Words = std::vector<std::string>;

// By the rules of Microsoft's "Parsing C command-line arguments".
Words arguments_in(std::string_view line) {
    Words words(1);
    bool in_quotes = false;
    std::size_t backslashes = 0;
    for (const char letter : line) {
        if (letter == '"') {
            words.back().resize(words.back().size() - (backslashes + 1) / 2);
            if (backslashes % 2 == 1) words.back() += '"';
            if (backslashes % 2 == 0) in_quotes = !in_quotes;
        } else if (letter == ' ' && !in_quotes) {
            words.emplace_back();
        } else {
            words.back() += letter;
        }
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return words;
}

// What cmd.exe hands to the program: the line up to its first operator, less the escapes.
std::string after_cmd(std::string_view line) {
    std::string passed;
    bool in_quotes = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (!in_quotes && line[i] == '&') break;
        if (line[i] == '"') in_quotes = !in_quotes;
        if (!in_quotes && line[i] == '^') ++i;
        passed += line.at(i);
    }
    return passed;
}

Words all_awkward_words() {
    Words words{""};
    for (std::size_t i = 0; words[i].size() < 5; ++i) {
        for (const char letter : std::string_view("a \\\"&^")) words.push_back(words[i] + letter);
    }
    return words;
}

}  // namespace

TEST_CASE("a word for Windows is quoted only where it must be") {
    CHECK(quoted_for_windows_program(R"(C:\maps\a-1.json)") == R"(C:\maps\a-1.json)");
    CHECK(quoted_for_windows_program("") == R"("")");
    CHECK(quoted_for_windows_program(R"(my maps\)") == R"("my maps\\")");
    CHECK(quoted_for_windows_program(R"(a\"b)") == R"("a\\\"b")");
    CHECK(quoted_for_cmd("zone.dps=2") == R"("zone.dps=2")");
    CHECK(quoted_for_cmd(R"(name="a&b")") == R"("name=\"a^&b\"")");
}

TEST_CASE("every short word reaches a Windows program unchanged, and spares its neighbour") {
    for (const std::string& word : all_awkward_words()) {
        CAPTURE(word);
        REQUIRE(arguments_in(quoted_for_windows_program(word) + " next") == Words{word, "next"});
        REQUIRE(arguments_in(after_cmd(quoted_for_cmd(word) + R"( "x&y")")) == Words{word, "x&y"});
    }
}

TEST_CASE("a word for sh is quoted only where it must be") {
    CHECK(quoted_for_sh("zone.dps=2") == "zone.dps=2");
    CHECK(quoted_for_sh("") == "''");
    CHECK(quoted_for_sh("it's $HOME") == R"('it'\''s $HOME')");
}

TEST_CASE("each shell's command is split by its own quotes and escapes") {
    CHECK(split_words(R"(cd 'a b'&&run a\ b "c\" d">log)", sh_syntax) ==
          Words{"cd", "'a b'", "&", "&", "run", R"(a\ b)", R"("c\" d")", ">", "log"});
    CHECK(split_words(R"(py "my bots\" it's a^&b>log)", cmd_syntax) ==
          Words{"py", R"("my bots\")", "it's", "a^&b", ">", "log"});
    CHECK(unquoted_for_cmd(R"("my ^bots"\a^&b^^^")") == R"(my ^bots\a&b^")");
}
