#pragma once

#include <chrono>

#include "cli/arguments.hpp"
#include "lab/run/workers.hpp"

namespace ringfall::cli {

// --seeds and --jobs, and for as long as matches are played: a progress line on the terminal, and
// a clean stop on Ctrl-C or SIGTERM.
class BatchOptions {
public:
    explicit BatchOptions(std::string default_seeds) : default_seeds_(std::move(default_seeds)) {}
    BatchOptions(const BatchOptions&) = delete;
    BatchOptions& operator=(const BatchOptions&) = delete;
    ~BatchOptions() { clear_line(); }

    void declare_seeds(Arguments& arguments);
    void declare(Arguments& arguments);
    // For a command in which --seeds has another meaning, and no default.
    void declare(Arguments& arguments, const std::string& seeds_help);

    bool has_seeds() const { return seeds_.has_value(); }
    lab::SeedRange seeds() const { return lab::parse_seeds(seeds_.value_or(default_seeds_)); }

    lab::Workers start(double total);
    void skip(std::uint64_t done_before);
    void clear_line();

private:
    using Clock = std::chrono::steady_clock;

    void declare_jobs(Arguments& arguments);
    void advance();

    std::string default_seeds_;
    std::optional<std::string> seeds_;
    std::optional<int> jobs_;
    double total_ = 0;
    double skipped_ = 0;
    double played_ = 0;
    Clock::time_point started_;
    Clock::time_point drawn_;
    bool on_screen_ = false;
};

}  // namespace ringfall::cli
