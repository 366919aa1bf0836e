#include "lab/import/input.hpp"

#include <algorithm>
#include <system_error>

#include "io/input_file.hpp"

namespace ringfall::lab {

Input::Input(const std::string& path) : file_(std::in_place, path) {
    std::error_code unknown;
    // Measuring first refuses a file that unpacks to too much before any of it is kept or parsed.
    if (std::filesystem::is_regular_file(path, unknown)) {
        do {
            refill();
            known_lines_ += std::count(gptr(), egptr(), '\n');
        } while (gptr() != egptr());
        file_.emplace(path);
        known_bytes_ = std::exchange(bytes_read_, 0);
    }
    refill();
}

std::string Input::read_rest() {
    std::string bytes;
    bytes.reserve(known_bytes_);
    for (; gptr() != egptr(); refill()) bytes.append(gptr(), egptr());
    return bytes;
}

Input::int_type Input::underflow() {
    refill();
    return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
}

void Input::refill() {
    const std::string_view block = file_->next();
    if (block.size() < UnpackedFile::block_bytes && file_->cut_short())
        fail("the {} data is cut short", file_->packing());
    bytes_read_ += block.size();
    if (bytes_read_ > max_file_bytes) {
        fail("found more than the {} bytes allowed, unpacked; split a log between two matches",
             max_file_bytes);
    }
    char* const start = const_cast<char*>(block.data());  // a stream that is only read
    setg(start, start, start + block.size());
}

}  // namespace ringfall::lab
