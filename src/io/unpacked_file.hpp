#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace ringfall {

// A file or a pipe of any length, read a block at a time, and unpacked if it is gzip or zstd.
// Errors leave naming it to the caller.
class UnpackedFile {
public:
    static constexpr std::size_t block_bytes = std::size_t{1} << 18;

    explicit UnpackedFile(const std::string& path);
    UnpackedFile(UnpackedFile&&) noexcept;
    ~UnpackedFile();

    // The block that next() will give, for telling formats apart without emptying a pipe.
    std::string_view peek();

    // All blocks but the last are full, and at the end it is empty. Valid until the next call.
    std::string_view next();

    // At the end: whether the packed data stopped early. All before that point has been given.
    bool cut_short() const;

    // "gzip" or "zstd"; empty for a plain file.
    std::string_view packing() const;

private:
    class Source;

    std::unique_ptr<Source> source_;
    std::string block_;
    bool peeked_ = false;
};

}  // namespace ringfall
