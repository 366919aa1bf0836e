#include "io/json_text.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/json_comment.hpp"

namespace ringfall {
namespace {

std::string place_of(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
    const auto starts_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto breaks =
        std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    return fmt::format("line {}, column {}", breaks + 1,
                       std::ranges::count_if(line, starts_letter) + 1);
}

// One past the string or comment that starts at `at`; `at` itself if neither does.
std::size_t skip_string_or_comment(std::string_view text, std::size_t at) {
    auto next = text.begin() + at + 1;
    if (text[at] == '/' && skip_json_comment(next, text.end())) return next - text.begin();
    if (text[at] != '"') return at;
    for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    return std::min(at + 1, text.size());
}

// One spelling for a text in quotes, since "\u00e9" and "é" are the same key.
std::string unescaped(std::string_view quoted) {
    if (quoted.find('\\') == std::string_view::npos) return std::string(quoted);
    const Json text = try_parse_json(quoted);
    return text.is_string() ? fmt::format("\"{}\"", text.get<std::string>()) : std::string(quoted);
}

// Blanks trailing commas, which keeps every position, and refuses repeated keys and what is beyond
// the limits. Other faults are left to the parser.
class Prescan {
public:
    Prescan(std::string& text, std::size_t max_values) : text_(text), max_values_(max_values) {}

    void run() {
        for (std::size_t end = 0; at_ < text_.size(); at_ = end) {
            end = std::max(skip_string_or_comment(text_, at_), at_ + 1);
            switch (text_[at_]) {
                case ' ':
                case '\t':
                case '\r':
                case '\n':
                case '/': continue;
                case 0: refuse(at_, "a zero byte; allowed: JSON text");
                case '{':
                case '[': open(); break;
                case '}':
                case ']': close(); break;
                case ',': comma(); break;
                case ':': colon(); break;
                default: break;
            }
            last_ = std::string_view(text_).substr(at_, end - at_);
        }
    }

private:
    [[noreturn]] void refuse(std::size_t offset, const std::string& found) const {
        fail("{}: found {}", place_of(text_, offset), found);
    }
    std::size_t last_offset() const { return last_.data() - text_.data(); }

    void count_value() {
        if (++values_ <= max_values_) return;
        refuse(at_, fmt::format("more than the {} values allowed", max_values_));
    }

    void open() {
        first_keys_.push_back(keys_.size());
        if (std::ssize(first_keys_) > max_json_depth) {
            refuse(at_, fmt::format("deeper nesting than the {} levels allowed", max_json_depth));
        }
        if (++containers_ > max_json_containers) {
            refuse(at_,
                   fmt::format("more than the {} objects and lists allowed", max_json_containers));
        }
        count_value();
    }

    void close() {
        if (last_ == "," && value_before_comma_) text_[last_offset()] = ' ';
        if (first_keys_.empty()) return;
        keys_.resize(first_keys_.back());
        first_keys_.pop_back();
    }

    void comma() {
        value_before_comma_ = last_ != "[" && last_ != "{" && last_ != ",";
        count_value();
    }

    void colon() {
        if (!last_.starts_with('"') || first_keys_.empty()) return;
        std::string key = unescaped(last_);
        const auto own = std::span(keys_).subspan(first_keys_.back());
        if (std::ranges::find(own, key) != own.end()) {
            refuse(last_offset(), fmt::format("the key {} repeated; allowed: each key once",
                                              last_.substr(0, 200)));
        }
        if (own.size() == max_json_keys) {
            refuse(last_offset(),
                   fmt::format("more than the {} keys allowed in an object", max_json_keys));
        }
        keys_.push_back(std::move(key));
    }

    std::string& text_;
    std::size_t max_values_;
    std::size_t at_ = 0;
    std::string_view last_;  // the token before
    bool value_before_comma_ = false;
    std::vector<std::string> keys_;        // of all open objects
    std::vector<std::size_t> first_keys_;  // where those of each open object or list begin
    std::size_t values_ = 0;
    std::size_t containers_ = 0;
};

// For the commonest slips.
std::string_view hint_at(std::string_view text, std::size_t offset) {
    const auto is_digit = [&](std::size_t at) {
        return at < text.size() && text[at] >= '0' && text[at] <= '9';
    };
    const std::size_t comma = text.find_last_not_of("0123456789", offset);
    if (comma < text.size() && text[comma] == ',' && is_digit(comma - 1) && is_digit(comma + 1)) {
        return "write numbers with a decimal point and no commas: 0.5, 1000";
    }
    const std::string_view rest = text.substr(offset);
    for (const std::string_view quote : {"'", "“", "”", "„", "‘", "’"}) {
        if (rest.starts_with(quote)) return "put texts in straight double quotes";
    }
    if (rest.starts_with("\u00A0")) return "replace the no-break space with a plain one";
    if (rest.starts_with("\u2212") || rest.starts_with("–")) return "write a minus as a hyphen";
    if (rest.starts_with("```")) return "remove the lines of backticks";
    if (rest.starts_with("NaN") || rest.starts_with("Inf")) return "JSON has no NaN or Infinity";
    if (rest.starts_with('#')) return "start a comment with //";
    if (offset > 0 && text[offset - 1] == '\\') return "write the backslashes of a path as /";
    return {};
}

// The library's own words, without its prefix and without its copy of the text, which may be long
// or binary.
std::string explain(const Json::parse_error& error, std::string_view text, std::size_t offset) {
    std::string_view reason = error.what();
    reason.remove_prefix(std::min(reason.find(" - "), reason.size() - 3) + 3);
    reason = reason.substr(0, reason.find("; last read"));
    const std::string_view hint = reason.find("UTF-8") != std::string_view::npos
                                      ? "save the file as UTF-8"
                                      : hint_at(text, offset);
    return hint.empty() ? std::string(reason) : fmt::format("{} ({})", reason, hint);
}

}  // namespace

Json parse_json_text(std::string_view bytes) {
    return parse_long_json_text(bytes, max_json_values);
}

Json parse_long_json_text(std::string_view bytes, std::size_t max_values) {
    std::string text = as_utf8(bytes);
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) fail("not valid JSON: it is empty");
    Prescan(text, max_values).run();
    try {
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::parse_error& error) {
        const std::size_t offset = std::min(std::max<std::size_t>(error.byte, 1) - 1, text.size());
        fail("{}: not valid JSON: {}", place_of(text, offset), explain(error, text, offset));
    } catch (const Json::out_of_range& error) {
        const std::string_view what = error.what();
        fail("not valid JSON: {}", what.substr(what.find(' ') + 1, 200));
    }
}

void check_json_limits(std::string text) {
    Prescan(text, max_json_values).run();
}

std::string describe(const Json& value) {
    std::string text = to_line(value);
    if (text.size() <= 48) return text;
    if (value.is_array()) return fmt::format("a list of {}", value.size());
    return value.is_object() ? "an object" : "a long text";
}

}  // namespace ringfall
