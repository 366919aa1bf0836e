#include "io/line_reader.hpp"

#include "core/error.hpp"
#include "io/encoding.hpp"

namespace ringfall {

LineReader::LineReader(UnpackedFile file) : file_(std::move(file)) {
    const std::string_view start = file_.peek();
    as_utf8(start.substr(0, start.size() < 4 ? 0 : 4));  // refuses UTF-32
    utf16_mark_ = utf16_mark_of(start);
    refill();
    const std::size_t last_return = text_.rfind('\r');
    if (last_return != std::string::npos && text_.find('\n') > last_return + 1) line_end_ = '\r';
}

std::string LineReader::decoded_utf16(std::string_view block) {
    std::string bytes = std::string(utf16_mark_).append(half_letter_).append(block);
    std::size_t whole = bytes.size() / 2 * 2;
    const auto high = static_cast<std::uint8_t>(bytes[whole - (utf16_mark_[0] == '\xFF' ? 1 : 2)]);
    if (high >= 0xD8 && high <= 0xDB) whole -= 2;  // the first of a surrogate pair
    half_letter_ = bytes.substr(whole);
    bytes.resize(whole);
    return as_utf8(bytes);
}

bool LineReader::refill() {
    text_.erase(0, std::exchange(at_, 0));
    const std::string_view block = file_.next();
    if (block.empty()) return false;
    if (utf16_mark_.empty()) {
        text_ += block;
    } else {
        text_ += decoded_utf16(block);
    }
    return true;
}

bool LineReader::next(std::string_view& line) {
    std::size_t end = text_.find(line_end_, at_);
    while (end == std::string::npos) {
        const std::size_t searched = text_.size() - at_;
        if (searched > max_line_bytes) {
            ++number_;
            fail("found more than the {} bytes allowed in one line", max_line_bytes);
        }
        if (!refill()) break;
        end = text_.find(line_end_, searched);
    }
    if (end == std::string::npos && text_.ends_with('\x1a')) text_.pop_back();  // DOS's end of file
    if (at_ == text_.size()) return false;
    ++number_;
    had_line_end_ = end != std::string::npos;
    line = std::string_view(text_).substr(at_, end - at_);
    at_ += line.size() + (had_line_end_ ? 1 : 0);
    while (!line.empty() && line.back() == '\r') line.remove_suffix(1);
    // Files that were joined have a byte order mark where each began.
    while (!line.empty() && line[0] == '\xEF' && line.starts_with("\uFEFF")) line.remove_prefix(3);
    return true;
}

}  // namespace ringfall
