#pragma once

#include <optional>
#include <streambuf>
#include <string>

#include "io/unpacked_file.hpp"

namespace ringfall::lab {

// An UnpackedFile as a stream of limited size. Errors leave naming it to the caller.
class Input : public std::streambuf {
public:
    explicit Input(const std::string& path);

    // The first block, for telling formats apart. Ask before reading.
    std::string_view start() const { return {eback(), egptr()}; }

    // Of a plain file; 0 for a pipe.
    std::size_t known_lines() const { return known_lines_; }

    std::string read_rest();

private:
    int_type underflow() override;
    void refill();

    std::optional<UnpackedFile> file_;
    std::size_t bytes_read_ = 0;
    std::size_t known_bytes_ = 0;  // of a plain file, unpacked
    std::size_t known_lines_ = 0;
};

}  // namespace ringfall::lab
