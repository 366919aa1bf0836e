#pragma once

#include "lab/metrics/metrics.hpp"

// Figures to and from people's text.

namespace ringfall::lab {

// For people: "21:07", "16.6 m", "78.2", "7.1%", and "unknown".
std::string to_text(Figure value, Measure measure);

// With its sign, and with seconds kept as seconds: "-29.5 s", "+1.2 pt".
std::string change_text(Figure change, Measure measure);

// "first_kill" gives "first kill", and "death_causes.zone" gives "zone deaths".
std::string title_of(std::string_view name);

// A finite decimal number, with spaces around it or not.
Figure parse_figure(std::string_view text);

// "1200..1500", with the lower end first.
std::optional<Bounds> parse_bounds(std::string_view text);

}  // namespace ringfall::lab
