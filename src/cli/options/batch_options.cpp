#include "cli/options/batch_options.hpp"

#include <cstdio>
#include <utility>

#include "io/interrupts.hpp"
#include "io/text.hpp"
#include "platform/console.hpp"

namespace ringfall::cli {

void BatchOptions::declare_seeds(Arguments& arguments) {
    arguments.option("--seeds", seeds_,
                     "FIRST..LAST, both included, or one seed; " + default_seeds_ + " if absent");
}

void BatchOptions::declare(Arguments& arguments) {
    declare_seeds(arguments);
    declare_jobs(arguments);
}

void BatchOptions::declare(Arguments& arguments, const std::string& seeds_help) {
    arguments.option("--seeds", seeds_, seeds_help);
    declare_jobs(arguments);
}

void BatchOptions::declare_jobs(Arguments& arguments) {
    arguments.number("--jobs", jobs_, 1, 4096,
                     "Matches played at once; one for each core if absent");
}

lab::Workers BatchOptions::start(double total) {
    total_ = total;
    started_ = drawn_ = Clock::now();
    defer_interrupts(true);
    lab::Workers workers{jobs_.value_or(0), &stop_requested()};
    if (platform::standard_error_is_terminal()) workers.finished_one = [this] { advance(); };
    return workers;
}

void BatchOptions::skip(std::uint64_t done_before) {
    skipped_ = static_cast<double>(done_before);
}

void BatchOptions::advance() {
    played_ += 1;
    const Clock::time_point now = Clock::now();
    if (now - drawn_ < std::chrono::milliseconds(200)) return;
    drawn_ = now;
    const double rate = played_ / std::chrono::duration<double>(now - started_).count();
    const double left = std::clamp((total_ - skipped_ - played_) / rate, 0.0, 1e9);
    const std::string line = fmt::format(
        "\r{:.0f} of {:.0f} matches, {:.1f} a second, {} left\x1b[K", skipped_ + played_, total_,
        rate, clock_time(static_cast<Tick>(std::ceil(left)), 1));
    std::fputs(line.c_str(), stderr);
    on_screen_ = true;
}

void BatchOptions::clear_line() {
    if (std::exchange(on_screen_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace ringfall::cli
