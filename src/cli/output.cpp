#include "cli/output.hpp"

#include <cstdio>
#include <system_error>

#include "io/output_file.hpp"
#include "io/text.hpp"
#include "platform/console.hpp"

namespace ringfall::cli {
namespace {

[[noreturn]] void fail_to_print() {
    const std::error_code error = platform::last_stream_error();
    if (error == std::errc::broken_pipe) throw PipeClosed("nobody reads standard output");
    fail("cannot write to standard output: {}", error.message());
}

}  // namespace

void write_output(std::string_view text) {
    const std::string safe = with_overrides_escaped(text);
    if (std::fwrite(safe.data(), 1, safe.size(), stdout) != safe.size()) fail_to_print();
}

void flush_output() {
    if (std::fflush(stdout) != 0) fail_to_print();
}

void print_json(const Json& json) {
    write_output(to_pretty(json) + '\n');
}

void print_line(std::string_view line) {
    write_output(printable(line) + '\n');
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void complain(std::string_view message) noexcept {
    std::fflush(stdout);
    std::fprintf(stderr, "ringfall: %s\n", printable(message).c_str());
}

}  // namespace ringfall::cli
