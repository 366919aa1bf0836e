#pragma once

#include <cstdint>

#include "io/unpacked_file.hpp"

namespace ringfall {

// The lines of a text of any length, whatever its line ends, with UTF-16 turned into UTF-8.
class LineReader {
public:
    static constexpr std::size_t max_line_bytes = std::size_t{16} << 20;

    explicit LineReader(UnpackedFile file);

    // Gives a line without its end, valid until the next call. False when there is none left.
    bool next(std::string_view& line);

    // Of the line last given or refused, from 1.
    std::int64_t number() const { return number_; }
    bool had_line_end() const { return had_line_end_; }

    bool cut_short() const { return file_.cut_short(); }

private:
    bool refill();
    std::string decoded_utf16(std::string_view block);

    UnpackedFile file_;
    std::string_view utf16_mark_;  // empty unless the file is UTF-16
    std::string half_letter_;      // the start of a UTF-16 letter that the next block ends
    std::string text_;
    std::size_t at_ = 0;
    char line_end_ = '\n';
    std::int64_t number_ = 0;
    bool had_line_end_ = true;
};

}  // namespace ringfall
