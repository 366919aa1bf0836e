#include "logs/json_row.hpp"

#include <cctype>

#include "io/encoding.hpp"
#include "io/json_text.hpp"

namespace ringfall::logs {
namespace {

struct LineEnded : std::exception {};

inline const char* past_digits(const char* at, const char* end) {
    while (at != end && *at >= '0' && *at <= '9') ++at;
    return at;
}

// Where a number such as -1.5e+3 stops, or `first` if none starts there.
inline const char* past_number(const char* first, const char* end) {
    const char* const digits = first + (*first == '-' ? 1 : 0);
    const char* at = past_digits(digits, end);
    if (at == digits) return first;
    if (at != end && *at == '.') at = past_digits(at + 1, end);
    if (at == end || (*at != 'e' && *at != 'E')) return at;
    const char* const exponent = at + (at + 1 != end && (at[1] == '-' || at[1] == '+') ? 2 : 1);
    const char* const stop = past_digits(exponent, end);
    return stop == exponent ? at : stop;
}

inline bool ends_word(char letter) {
    return letter == ',' || letter == '}' || letter == ']' || letter == ' ' || letter == '\t';
}

}  // namespace

void JsonRowSplitter::refuse(std::string_view expected) const {
    fail("column {}: found {}; expected {}", at_ - start_ + 1, excerpt({at_, end_}), expected);
}

inline char JsonRowSplitter::peek() {
    while (at_ != end_ && (*at_ == ' ' || *at_ == '\t')) ++at_;
    if (at_ == end_) throw LineEnded();
    return *at_;
}

inline std::string_view JsonRowSplitter::quoted() {
    const char* const first = at_ + 1;
    const char* at = first;
    for (; at != end_ && *at != '"'; ++at) {
        if (*at != '\\') continue;
        at_ = at;
        if (++at == end_) break;
        bool known = std::string_view("\"\\/bfnrtu").find(*at) != std::string_view::npos;
        for (int i = 1; *at == 'u' && i <= 4 && i < end_ - at; ++i)
            known = known && std::isxdigit(static_cast<unsigned char>(at[i])) != 0;
        if (!known) refuse("an escape of JSON");
    }
    if (at == end_) throw LineEnded();
    at_ = at + 1;
    return {first, at};
}

inline std::string_view JsonRowSplitter::word() {
    const char* const number_end = past_number(at_, end_);
    const char* at = number_end;
    while (at != end_ && !ends_word(*at)) ++at;
    if (at == end_) throw LineEnded();
    const std::string_view text(at_, at);
    if (at != number_end || text.empty()) {
        if (text != "null" && text != "true" && text != "false" &&
            read_word(text).type == Value::Type::text) {
            refuse("a value");
        }
    }
    at_ = at;
    return text[0] == 'n' && text == "null" ? text.substr(0, 0) : text;
}

std::size_t JsonRowSplitter::key_named(std::size_t parent, std::size_t previous,
                                       std::string_view spelled) {
    const std::size_t foreseen = previous == 0 ? keys_[parent].first_child : keys_[previous].next;
    if (foreseen != 0 && keys_[foreseen].spelled == spelled) return foreseen;
    std::size_t& place = key_places_[std::to_string(parent).append(" ").append(spelled)];
    if (place == 0) {
        if (keys_.size() > 2 * Columns::max_columns)
            fail("found more than the {} keys allowed", 2 * Columns::max_columns);
        place = keys_.size();
        const std::string name = read_text(spelled, Spelling::json_text);
        keys_.push_back(
            {std::string(spelled), parent == 0 ? name : keys_[parent].path + '.' + name});
    }
    (previous == 0 ? keys_[parent].first_child : keys_[previous].next) = place;
    return place;
}

inline std::size_t JsonRowSplitter::quoted_key(std::size_t parent, std::size_t previous) {
    const std::size_t foreseen = previous == 0 ? keys_[parent].first_child : keys_[previous].next;
    const std::string& spelled = keys_[foreseen].spelled;
    const char* at = at_ + 1;
    bool same = foreseen != 0 && end_ - at > std::ssize(spelled);
    for (std::size_t i = 0; same && i < spelled.size(); ++i) same = *at++ == spelled[i];
    if (!same || *at != '"') return key_named(parent, previous, quoted());
    at_ = at + 1;
    return foreseen;
}

// Of an object, or of a list, whose keys are its indexes.
void JsonRowSplitter::members(std::size_t parent, int depth) {
    if (depth > max_json_depth) fail("found more than the {} levels allowed", max_json_depth);
    const char closing = *at_++ == '{' ? '}' : ']';
    std::size_t key = 0;
    for (std::size_t index = 0; peek() != closing; ++index) {
        if (closing == ']') {
            const fmt::format_int digits(index);
            key = key_named(parent, key, {digits.data(), digits.size()});
        } else {
            if (*at_ != '"') refuse("a key in quotes");
            key = quoted_key(parent, key);
            if (peek() != ':') refuse("a colon");
            ++at_;
        }
        value(key, depth);
        if (peek() == closing) break;
        if (*at_ != ',') refuse(closing == ']' ? "a comma or ]" : "a comma or }");
        ++at_;
    }
    ++at_;
}

void JsonRowSplitter::value(std::size_t key, int depth) {
    const char first = peek();
    if (first == '{' || first == '[') return members(key, depth + 1);
    const std::string_view text = first == '"' ? quoted() : word();
    std::optional<ColumnId>& column = keys_[key].column;
    if (!column) column = columns_->id_of_key(keys_[key].path);
    add_cell(*cells_, *column, first == '"' ? Spelling::json_text : Spelling::json_word,
             {start_, end_}, text);
}

bool JsonRowSplitter::split(std::string_view line, std::vector<Cell>& cells) {
    cells.clear();
    cells_ = &cells;
    start_ = at_ = line.data();
    end_ = at_ + line.size();
    try {
        // The rows may be those of one list, a line each.
        if (peek() == '[' || *at_ == ',') ++at_;
        if (peek() != '{') refuse("an object");
        members(0, 1);
    } catch (const LineEnded&) {
        return false;
    }
    while (at_ != end_ && *at_ != '}' && ends_word(*at_)) ++at_;
    if (at_ != end_) refuse("the end of the line");
    return true;
}

}  // namespace ringfall::logs
