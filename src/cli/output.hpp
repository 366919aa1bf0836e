#pragma once

#include "core/error.hpp"
#include "io/json.hpp"
#include "io/warnings.hpp"

namespace ringfall::cli {

// Standard output, with only what with_overrides_escaped() covers changed. A failed write is an
// Error.
void write_output(std::string_view text);
void flush_output();

void print_json(const Json& json);

// One line for people. Control characters, which can only come from users' text, are spelled out.
void print_line(std::string_view line);

template <class... Args>
void say(fmt::format_string<Args...> line, Args&&... args) {
    print_line(fmt::format(line, std::forward<Args>(args)...));
}

// "1 tick", "2 ticks".
std::string counted(std::int64_t count, std::string_view noun);

// One line on standard error, after "ringfall: ".
void complain(std::string_view message) noexcept;

}  // namespace ringfall::cli
