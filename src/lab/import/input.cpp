#include "lab/import/input.hpp"

#include <zlib.h>

#include <cerrno>
#include <system_error>

#include "core/error.hpp"

namespace ringfall::lab {

Input::Input(const std::string& path) : file_(nullptr, gzclose), block_(std::size_t{1} << 20) {
    file_.reset(gzopen(path.c_str(), "rbe"));
    if (!file_) fail("cannot read it: {}", std::generic_category().message(errno));
    refill();
}

std::string Input::read_rest() {
    constexpr std::size_t max_bytes = std::size_t{1} << 30;
    std::string bytes;
    for (; gptr() != egptr(); refill()) {
        bytes.append(gptr(), egptr());
        if (bytes.size() > max_bytes) fail("found over 1 GiB; split it between two matches");
    }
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
    setg(block_.data(), block_.data(), block_.data() + size);
}

}  // namespace ringfall::lab
