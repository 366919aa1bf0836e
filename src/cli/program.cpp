#include "cli/program.hpp"

#include <algorithm>
#include <new>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "io/file_guard.hpp"
#include "io/output_file.hpp"
#include "platform/console.hpp"
#include "platform/signals.hpp"

namespace ringfall::cli {

int run_program(int argc, const char* const* argv) noexcept {
    platform::prepare_standard_streams();
    platform::survive_failed_writes();  // so that unfinished files are removed
    tidy_up_on_interrupt();
    try {
        const FileGuard guard;
        const std::vector<std::string> arguments = platform::program_arguments(argc, argv);
        std::vector<const char*> words(arguments.size());
        std::ranges::transform(arguments, words.begin(), [](auto& word) { return word.c_str(); });
        const Exit exit = dispatch(all_commands(), static_cast<int>(words.size()), words.data());
        flush_output();
        return static_cast<int>(exit);
    } catch (const PipeClosed&) {
        platform::end_for_closed_pipe();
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
