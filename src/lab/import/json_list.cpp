#include "lab/import/json_list.hpp"

#include <iterator>

#include "core/error.hpp"
#include "io/json_comment.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"

namespace ringfall::lab {
namespace {

constexpr std::size_t max_entry_bytes = std::size_t{16} << 20;

// Cuts a list at its own commas and brackets.
class ListSplitter {
public:
    static constexpr int end_of_file = std::streambuf::traits_type::eof();

    explicit ListSplitter(std::streambuf& source) : source_(source) {}

    // The text since the last call, with its comments blanked.
    std::string_view piece() const { return trimmed(piece_); }

    // Reads up to the next of these marks that is in no text, comment or bracket, and returns it.
    int read_until(std::string_view marks) {
        piece_.clear();
        for (int depth = 0;;) {
            const int letter = source_.sbumpc();
            if (letter == end_of_file) return letter;
            if (depth == 0 && marks.find(static_cast<char>(letter)) != marks.npos) return letter;
            if (letter == '/' && skip_comment()) continue;
            keep(letter);
            if (letter == '"') keep_text();
            if (letter == '[' || letter == '{') ++depth;
            if (letter == ']' || letter == '}') --depth;
        }
    }

private:
    void keep(int letter) {
        if (piece_.size() == max_entry_bytes) {
            fail("found more than the {} bytes allowed in one entry", max_entry_bytes);
        }
        if (letter != end_of_file) piece_ += static_cast<char>(letter);
    }

    void keep_text() {
        for (int letter = 0; letter != '"' && letter != end_of_file;) {
            letter = source_.sbumpc();
            keep(letter);
            if (letter == '\\') keep(source_.sbumpc());
        }
    }

    // After a slash.
    bool skip_comment() {
        std::istreambuf_iterator<char> at(&source_);
        if (!skip_json_comment(at, {})) return false;
        keep(' ');
        return true;
    }

    std::streambuf& source_;
    std::string piece_;
};

}  // namespace

std::string_view json_start(std::string_view text) {
    text = trimmed(text.substr(text.starts_with("\uFEFF") ? 3 : 0));
    while (text.starts_with('/')) {
        auto at = text.begin() + 1;
        if (!skip_json_comment(at, text.end())) break;
        text = trimmed({at, text.end()});
    }
    return text;
}

void for_each_entry(std::streambuf& list, const std::function<void(const Json&)>& visit) {
    ListSplitter splitter(list);
    int mark = splitter.read_until("[");
    if (mark != '[' || !json_start(splitter.piece()).empty()) fail("found no JSON list");
    for (std::size_t number = 1; mark != ']'; ++number) {
        try {
            mark = splitter.read_until(",]");
            if (mark == ListSplitter::end_of_file) fail("the list is cut short");
            if (mark == ',' || !splitter.piece().empty()) visit(parse_json_text(splitter.piece()));
        } catch (const Error& error) {
            fail("entry {}: {}", number, error.what());
        }
    }
    splitter.read_until("");
    if (!splitter.piece().empty()) fail("found more text after the end of the list");
}

}  // namespace ringfall::lab
