#include "platform/console.hpp"

#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "platform/files.hpp"
#include "platform/windows/api.hpp"

// The C library's own parser of the command line. No public header declares it.
extern "C" __declspec(dllimport) int __wgetmainargs(int* argc, wchar_t*** argv, wchar_t*** envp,
                                                    int expand_wildcards, int* new_mode);

namespace ringfall::platform {
namespace {

UINT earlier_code_page = 0;

// The code page belongs to the console, which outlives this program.
void restore_code_page() {
    SetConsoleOutputCP(earlier_code_page);
}

// Handlers that are added later come first, so this is reached only if the process is to end.
BOOL WINAPI restore_code_page_on_interrupt(DWORD /*event*/) {
    restore_code_page();
    return FALSE;
}

}  // namespace

// Those of main() have lost the letters that the user's code page lacks.
std::vector<std::string> program_arguments(int /*argc*/, const char* const* /*argv*/) {
    int count = 0;
    wchar_t** words = nullptr;
    wchar_t** environment = nullptr;
    int new_mode = 0;
    __wgetmainargs(&count, &words, &environment, TRUE, &new_mode);
    if (words == nullptr) throw std::bad_alloc();
    std::vector<std::string> arguments;
    for (int i = 0; i < count; ++i) arguments.push_back(to_utf8(words[i]));
    return arguments;
}

void prepare_standard_streams() {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        DWORD mode = 0;
        if (GetConsoleMode(GetStdHandle(stream), &mode))
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    earlier_code_page = GetConsoleOutputCP();
    if (!SetConsoleOutputCP(CP_UTF8)) return;
    std::atexit(restore_code_page);
    SetConsoleCtrlHandler(restore_code_page_on_interrupt, TRUE);
}

// _isatty() would take NUL for one.
bool standard_error_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

// For a closed pipe, errno says only "invalid argument".
std::error_code last_stream_error() {
    if (errno == EINVAL && _doserrno != 0) return system_error(static_cast<int>(_doserrno));
    return {errno, std::generic_category()};
}

}  // namespace ringfall::platform
