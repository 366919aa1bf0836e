#include "lab/import/input.hpp"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "io/file_guard.hpp"
#include "io/input_file.hpp"

namespace ringfall::lab {

Input::Input(const std::string& path) : file_(nullptr, gzclose), block_(std::size_t{1} << 20) {
    file_.reset(gzopen(path.c_str(), "rbe"));
    if (!file_) fail("cannot read it: {}", std::generic_category().message(errno));
    note_input(path);
    std::error_code unknown;
    // Measuring first refuses a file that unpacks to too much before any of it is kept or parsed.
    if (std::filesystem::is_regular_file(path, unknown)) {
        do {
            refill();
            known_lines_ += std::count(gptr(), egptr(), '\n');
        } while (gptr() != egptr());
        gzrewind(file_.get());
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
    const int size = gzread(file_.get(), block_.data(), static_cast<unsigned>(block_.size()));
    int code = Z_OK;
    gzerror(file_.get(), &code);
    if (code == Z_ERRNO) fail("cannot read it: {}", std::generic_category().message(errno));
    if (code == Z_BUF_ERROR) fail("the gzip data is cut short");
    if (code != Z_OK || size < 0) fail("the gzip data is damaged");
    bytes_read_ += size;
    if (bytes_read_ > max_file_bytes) {
        fail("found more than the {} bytes allowed, unpacked; split a log between two matches",
             max_file_bytes);
    }
    setg(block_.data(), block_.data(), block_.data() + size);
}

}  // namespace ringfall::lab
