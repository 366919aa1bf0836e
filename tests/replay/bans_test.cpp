#include <algorithm>
#include <cctype>
#include <filesystem>
#include <vector>

#include "support/catch.hpp"
#include "support/files.hpp"

// Reads the sources of the deterministic layers for what docs/determinism.md bans.

namespace {

struct Token {
    std::string text;
    int line = 0;
};

bool is_word_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

// One past the comment, literal, number, word or sign that starts here.
std::size_t token_end(std::string_view source, std::size_t at) {
    const std::string_view rest = source.substr(at);
    const auto after = [&](std::string_view mark) {
        return std::min(source.find(mark, at + 2), source.size() - mark.size()) + mark.size();
    };
    if (rest.starts_with("//")) return after("\n");
    if (rest.starts_with("/*")) return after("*/");
    if (rest.starts_with("R\"(")) return after(")\"");
    std::size_t end = 1;
    if (rest[0] == '"' || rest[0] == '\'') {
        while (end < rest.size() && rest[end] != rest[0]) end += rest[end] == '\\' ? 2 : 1;
        return at + end + 1;
    }
    const bool number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
    while (is_word_letter(rest[0]) && end < rest.size() &&
           (is_word_letter(rest[end]) || (number && (rest[end] == '.' || rest[end] == '\'')))) {
        ++end;
    }
    return at + end;
}

// Without comments and spaces, and with two blanks at each end.
std::vector<Token> tokens_of(std::string_view source) {
    std::vector<Token> tokens(2);
    int line = 1;
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view text = source.substr(at, token_end(source, at) - at);
        const bool blank =
            text == " " || text == "\n" || text.starts_with("//") || text.starts_with("/*");
        if (!blank) tokens.push_back({std::string(text), line});
        line += static_cast<int>(std::ranges::count(text, '\n'));
        at += text.size();
    }
    tokens.resize(tokens.size() + 2);
    return tokens;
}

bool among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool is_floating_literal(std::string_view text) {
    return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) != 0 &&
           !text.starts_with("0x") && text.find_first_of(".eE") != std::string_view::npos;
}

// A function's declaration reaches its bracket before any value or end.
bool declares_mutable(const std::vector<Token>& tokens, std::size_t at) {
    for (; at < tokens.size(); ++at) {
        if (among(tokens[at].text, {"const", "constexpr", "(", "operator"})) return false;
        if (among(tokens[at].text, {"=", ";", "{"})) return true;
    }
    return false;
}

std::string_view ban_at(const std::vector<Token>& tokens, std::size_t at) {
    const std::string_view word = tokens[at].text;
    const bool library =
        tokens[at - 1].text == ":" && at >= 3 && among(tokens[at - 3].text, {"std", "ranges"});
    const bool header = tokens[at - 1].text == "<" && tokens[at - 2].text == "include";
    if (among(word, {"float", "double"}) || is_floating_literal(word)) return "floating point";
    if (library &&
        among(word, {"sqrt", "sin", "cos", "tan", "atan2", "pow", "exp", "log", "hypot"})) {
        return "floating point";
    }
    if (word == "char" && !among(tokens[at - 1].text, {"signed", "unsigned"})) return "plain char";
    if (word.starts_with("unordered_")) return "unordered container";
    if (word == "priority_queue" ||
        (library && (word.ends_with("_heap") ||
                     among(word, {"sort", "partial_sort", "nth_element", "partition", "qsort"})))) {
        return "ties that the library decides";
    }
    if ((header && word == "random") || word.ends_with("_distribution") ||
        among(word, {"rand", "srand"}) || (library && among(word, {"shuffle", "sample", "hash"}))) {
        return "the library's randomness";
    }
    if (word == "chrono" || (header && among(word, {"ctime", "time"}))) return "clock";
    if (among(word, {"iostream", "fstream", "cstdio", "stdio", "filesystem", "getenv", "locale"})) {
        return "input and output";
    }
    if (among(word, {"uintptr_t", "intptr_t"})) return "address as a number";
    if (word == "thread_local" ||
        (among(word, {"static", "inline"}) && declares_mutable(tokens, at))) {
        return "mutable global";
    }
    return {};
}

bool is_draw(const std::vector<Token>& tokens, std::size_t at) {
    return among(tokens[at - 1].text, {".", ">"}) && tokens[at + 1].text == "(" &&
           among(tokens[at].text, {"next", "below", "between", "chance", "bell", "point_in"});
}

// "LINE: BAN" for each.
std::vector<std::string> banned_in(std::string_view source) {
    const std::vector<Token> tokens = tokens_of(source);
    std::vector<std::string> found;
    int draws = 0;  // in the statement so far
    for (std::size_t at = 2; at + 2 < tokens.size(); ++at) {
        const std::string& word = tokens[at].text;
        std::string_view ban = ban_at(tokens, at);
        // Only one arm of a conditional is evaluated.
        const bool arm = word == ":" && tokens[at - 1].text != ":" && tokens[at + 1].text != ":";
        if (arm || word == ";" || (word == "{" && tokens[at - 1].text == ")")) draws = 0;
        if (is_draw(tokens, at) && ++draws == 2) ban = "two draws in one statement";
        if (!ban.empty())
            found.push_back(std::to_string(tokens[at].line) + ": " + std::string(ban));
    }
    return found;
}

}  // namespace

TEST_CASE("each ban fires") {
    const auto [source, ban] = GENERATE(table<std::string, std::string>({
        {"float x;", "floating point"},
        {"auto x = y * 0.5;", "floating point"},
        {"auto x = 1e3;", "floating point"},
        {"int x = std::sqrt(y);", "floating point"},
        {"char x = 200;", "plain char"},
        {"std::unordered_map<int, int> x;", "unordered container"},
        {"std::sort(a, b);", "ties that the library decides"},
        {"std::ranges::sort(a);", "ties that the library decides"},
        {"std::nth_element(a, b, c);", "ties that the library decides"},
        {"std::priority_queue<int> x;", "ties that the library decides"},
        {"std::ranges::push_heap(a);", "ties that the library decides"},
        {"#include <random>", "the library's randomness"},
        {"std::uniform_int_distribution<int> x;", "the library's randomness"},
        {"#include <chrono>", "clock"},
        {"#include <fstream>", "input and output"},
        {"auto key = reinterpret_cast<std::uintptr_t>(p);", "address as a number"},
        {"thread_local int x;", "mutable global"},
        {"static int next_id = 0;", "mutable global"},
        {"inline std::vector<int> cache;", "mutable global"},
        {"move(random.below(3), random.below(3));", "two draws in one statement"},
        {"x = a.bell(1) - b->bell(1);", "two draws in one statement"},
    }));
    CHECK(banned_in("\n" + source) == std::vector<std::string>{"2: " + ban});
}

TEST_CASE("what merely looks like a ban is let through") {
    CHECK(banned_in(R"(
        // a double, in a comment
        static constexpr int big = 1'000 + 0x1E;
        static int count(std::string_view text = "float 1.5");
        std::stable_sort(a, b);
        x = hot ? random.below(2) : random.below(3);
        if (random.chance(half)) { x = random.below(3); }
    )")
              .empty());
}

TEST_CASE("the deterministic layers use nothing that is banned") {
    std::string found;
    int files = 0;
    const std::filesystem::path root = testing::source_path("src");
    for (const std::string layer :
         {"core", "map", "nav", "engine", "modes", "net/wire", "net/server", "net/client"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / layer)) {
            const std::string name = entry.path().lexically_relative(root).string();
            if (!name.ends_with("pp") || name.starts_with("map/import/")) continue;
            std::string source = testing::read_all(entry.path());
            // The one allowed use: the guess that square_root() then corrects.
            constexpr std::string_view guess = "std::sqrt(static_cast<double>(value))";
            if (const std::size_t at = source.find(guess);
                name == "core/fixed.hpp" && at != std::string::npos) {
                source.erase(at, guess.size());
            }
            for (const std::string& ban : banned_in(source))
                found.append(name).append(":" + ban + "\n");
            ++files;
        }
    }
    CHECK(files > 50);
    CAPTURE(found);
    CHECK(found.empty());
}
