#pragma once

namespace ringfall::cli {

// Runs one command line and returns its exit code.
int run_program(int argc, const char* const* argv) noexcept;

}  // namespace ringfall::cli
