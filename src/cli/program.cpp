#include "cli/program.hpp"

#include <csignal>
#include <new>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "io/file_guard.hpp"
#include "io/output_file.hpp"

namespace ringfall::cli {

int run_program(int argc, const char* const* argv) noexcept {
    // A closed pipe or a file size limit is a failed write, after which unfinished files are
    // removed.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    tidy_up_on_interrupt();
    try {
        const FileGuard guard;
        const Exit exit = dispatch(all_commands(), argc, argv);
        flush_output();
        return static_cast<int>(exit);
    } catch (const PipeClosed&) {
        // Shells know this ending from other tools, and say nothing of it.
        std::signal(SIGPIPE, SIG_DFL);
        std::raise(SIGPIPE);
    } catch (const std::bad_alloc&) {
        complain("out of memory");
    } catch (const std::logic_error& error) {
        complain(std::string("internal error: ") + error.what());
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return static_cast<int>(Exit::bad_input);
}

}  // namespace ringfall::cli
