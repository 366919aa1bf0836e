#include "platform/windows/pipe.hpp"

#include <random>

#include "core/error.hpp"

namespace ringfall::platform {
namespace {

constexpr DWORD pipe_bytes = 64 << 10;

Handle pipe_part(HANDLE made) {
    Handle handle = owned(made);
    if (!handle) fail("could not be given a pipe: {}", last_error().message());
    return handle;
}

}  // namespace

Pipe::Pipe(Direction direction) : event_(pipe_part(CreateEventW(nullptr, TRUE, FALSE, nullptr))) {
    std::random_device random;
    const std::wstring name = to_utf16(fmt::format(R"(\\.\pipe\ringfall-{}-{:x}-{:x})",
                                                   GetCurrentProcessId(), random(), random()));
    const bool outward = direction == Direction::to_child;
    own_end_ = pipe_part(CreateNamedPipeW(name.c_str(),
                                          (outward ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                              FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                          PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1,
                                          pipe_bytes, pipe_bytes, 0, nullptr));
    // Runtimes such as Node.js ask for, and set, the attributes of their standard streams.
    const DWORD access =
        outward ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    childs_end_ =
        pipe_part(CreateFileW(name.c_str(), access, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    transfer_.hEvent = event_.get();
}

Pipe::~Pipe() {
    if (!under_way_) return;
    CancelIoEx(own_end_.get(), &transfer_);
    std::string_view ignored;
    finish(ignored);
}

bool Pipe::start_read() {
    if (under_way_) return true;
    buffer_.resize(pipe_bytes);
    return note_start(ReadFile(own_end_.get(), buffer_.data(), pipe_bytes, nullptr, &transfer_));
}

bool Pipe::start_write(std::string_view bytes) {
    if (under_way_) return true;
    buffer_ = bytes.substr(0, pipe_bytes);
    return note_start(WriteFile(own_end_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()),
                                nullptr, &transfer_));
}

// One that finishes at once sets the event too.
bool Pipe::note_start(BOOL finished_at_once) {
    under_way_ = finished_at_once || GetLastError() == ERROR_IO_PENDING;
    return under_way_;
}

bool Pipe::finish(std::string_view& bytes) {
    DWORD count = 0;
    const bool open = GetOverlappedResult(own_end_.get(), &transfer_, &count, TRUE) != 0;
    under_way_ = false;
    bytes = {buffer_.data(), count};
    return open;
}

}  // namespace ringfall::platform
