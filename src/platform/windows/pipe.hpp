#pragma once

#include <string>
#include <string_view>

#include "platform/windows/api.hpp"

namespace ringfall::platform {

// A pipe to or from a child process. Its reads and writes run in the background, so that they can
// be waited for with a time limit, which an anonymous pipe does not allow.
class Pipe {
public:
    enum class Direction { to_child, from_child };

    explicit Pipe(Direction direction);
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    Handle take_childs_end() { return std::move(childs_end_); }

    // Each returns false if the child has closed its end, and does nothing while one is under way.
    bool start_read();
    bool start_write(std::string_view bytes);

    // Set once the read or write has finished.
    HANDLE event() const { return event_.get(); }

    // Gives the bytes that were read or written, or returns false if the child has closed its end.
    bool finish(std::string_view& bytes);

private:
    bool note_start(BOOL finished_at_once);

    Handle event_;
    Handle own_end_;
    Handle childs_end_;
    OVERLAPPED transfer_{};
    std::string buffer_;  // Windows uses it for as long as a transfer is under way
    bool under_way_ = false;
};

}  // namespace ringfall::platform
