#pragma once

#include "cli/arguments.hpp"
#include "io/json.hpp"
#include "lab/metrics/expect.hpp"

namespace ringfall::cli {

// --expect, which makes a command a gate.
class ExpectOption {
public:
    void declare(Arguments& arguments);
    bool wanted() const { return !texts_.empty(); }

    // Refuses a malformed expectation, or one of a figure that even a blank result shows to be
    // wrong.
    void prepare(const Json& blank = nullptr);

    // Of the figures that it tests, once it is prepared.
    std::vector<std::string> paths() const;

    // Prints the result as JSON, or else the verdicts alone.
    Exit conclude(Json result, bool json) const;

private:
    std::vector<std::string> texts_;
    std::vector<lab::Expectation> expectations_;
};

}  // namespace ringfall::cli
