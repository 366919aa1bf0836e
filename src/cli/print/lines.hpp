#pragma once

#include "cli/output.hpp"

namespace ringfall::cli {

// Text for people that is printed later, or goes into a file.
struct Lines : std::vector<std::string> {
    template <class... Args>
    void add(fmt::format_string<Args...> line, Args&&... args) {
        push_back(fmt::format(line, std::forward<Args>(args)...));
    }

    void print() const {
        for (const std::string& line : *this) print_line(line);
    }
};

}  // namespace ringfall::cli
