#pragma once

#include <string>
#include <system_error>
#include <vector>

// The program's arguments and standard streams.

namespace ringfall::platform {

// Those of main(), as UTF-8. Windows' shells leave * and ? to the program, so there this also
// replaces a pattern by the files that match it, if any do.
std::vector<std::string> program_arguments(int argc, const char* const* argv);

// Makes the standard streams carry UTF-8, bare line feeds and a terminal's escape codes.
void prepare_standard_streams();

bool standard_error_is_terminal();

// Why a write to a standard stream has just failed: std::errc::broken_pipe if nobody reads it.
std::error_code last_stream_error();

}  // namespace ringfall::platform
