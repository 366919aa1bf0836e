// logs_bench [MB] times `ringfall diff` on pairs of logs of that size each, 1000 if absent, which
// it writes to the temporary folder. They differ in one bit of the last tick, so all is compared.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <random>

#include <fmt/format.h>

#include "io/input_file.hpp"
#include "io/output_file.hpp"

using namespace ringfall;

namespace {

constexpr int entities = 500;
constexpr double least_mb_per_second = 100;
constexpr double most_mb = 200;

struct Case {
    std::string_view name;
    bool json = false;
    bool shuffled = false;
};

std::string row_text(bool json, int tick, int id, bool flipped) {
    const double x = std::sin(tick * 0.01 + id) * 400;
    const double y = std::cos(tick * 0.013 + id) * 400;
    const double shown = flipped ? std::nextafter(x, HUGE_VAL) : x;
    const char* const state = (tick / 50 + id) % 3 == 0 ? "idle" : "moving";
    const int health = 100 - (tick / 100 + id) % 100;
    if (!json) return fmt::format("{},{},{},{},{},{}\n", tick, id, shown, y, health, state);
    return fmt::format(R"({{"tick":{},"id":{},"pos":{{"x":{},"y":{}}},"hp":{},"state":"{}"}})"
                       "\n",
                       tick, id, shown, y, health, state);
}

// Returns the last tick.
int write_logs(const Case& kind, double megabytes, const std::string& a_path,
               const std::string& b_path) {
    OutputFile a(a_path);
    OutputFile b(b_path);
    for (OutputFile* file : {&a, &b}) file->write(kind.json ? "" : "tick,id,x,y,hp,state\n");
    int tick = 0;
    for (double bytes = 0; bytes < megabytes * 1e6; ++tick) {
        std::vector<std::string> rows(entities);
        for (int id = 0; id < entities; ++id) rows[id] = row_text(kind.json, tick, id, false);
        const auto write = [&rows](OutputFile& file) {
            std::string text;
            for (const std::string& row : rows) text += row;
            file.write(text);
            return static_cast<double>(text.size());
        };
        bytes += write(a);
        if (bytes >= megabytes * 1e6) rows[7] = row_text(kind.json, tick, 7, true);
        if (kind.shuffled) std::ranges::shuffle(rows, std::minstd_rand(tick + 1));
        write(b);
    }
    a.finish();
    b.finish();
    return tick - 1;
}

rusage run_diff(const std::string& a, const std::string& b, const std::string& report) {
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(report.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        execl(PROGRAM, PROGRAM, "diff", a.c_str(), b.c_str(), nullptr);
        _exit(127);
    }
    rusage usage{};
    wait4(child, nullptr, 0, &usage);
    return usage;
}

double seconds_of(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

bool measure(const Case& kind, double megabytes, const std::filesystem::path& folder) {
    const int last = write_logs(kind, megabytes, folder / "a", folder / "b");
    const rusage usage = run_diff(folder / "a", folder / "b", folder / "report");
    const std::string report = read_file(folder / "report");
    const bool right =
        report.find(fmt::format("at tick {}.\n  entity 7 ", last)) != std::string::npos;
    const double seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    const double memory = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    fmt::print("| {} | {:.1f} | {:.0f} | {:.0f} |{}\n", kind.name, seconds, 2 * megabytes / seconds,
               memory, right ? "" : " WRONG ANSWER");
    return right && 2 * megabytes / seconds >= least_mb_per_second && memory < most_mb;
}

}  // namespace

int main(int argc, char** argv) try {
    const double megabytes = argc > 1 ? std::stod(argv[1]) : 1000;
    const auto folder =
        std::filesystem::temp_directory_path() / fmt::format("ringfall-logs-{}", getpid());
    make_folder(folder);
    fmt::print("| two logs of {} MB | CPU seconds | MB/s, of both | peak MB |\n|---|--:|--:|--:|\n",
               megabytes);
    bool passed = true;
    for (const Case& kind : {Case{"CSV"}, Case{"JSON Lines", true},
                             Case{"JSON Lines, one shuffled within each tick", true, true}})
        passed = measure(kind, megabytes, folder) && passed;
    std::filesystem::remove_all(folder);
    return passed ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
