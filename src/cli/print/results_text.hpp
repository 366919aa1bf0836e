#pragma once

#include "view/report/tables.hpp"

// The lab's results in a terminal.

namespace ringfall::cli {

// After an empty line, with its columns aligned.
void print_columns(const report::TextTable& table);

void print_report(const lab::Summary& summary, std::optional<lab::Topic> topic = {});

// Shades of text, with north at the top.
void print_heat(const lab::Heat& heat);

// One row for each point, with the interval around its value.
void print_plot(const lab::Sweep& sweep, std::size_t figure);

}  // namespace ringfall::cli
