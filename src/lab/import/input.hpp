#pragma once

#include <memory>
#include <streambuf>
#include <string>
#include <vector>

struct gzFile_s;  // NOLINT(readability-identifier-naming)

namespace ringfall::lab {

// A file or a pipe, gzipped or not, read a block at a time. Errors leave naming it to the caller.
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

    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
    std::vector<char> block_;
    std::size_t bytes_read_ = 0;
    std::size_t known_bytes_ = 0;  // of a plain file, unpacked
    std::size_t known_lines_ = 0;
};

}  // namespace ringfall::lab
