#pragma once

#include <functional>

#include "lab/metrics/record.hpp"

namespace ringfall::lab {

// How to read a studio's own log of deaths, one to a row.
struct LogFormat {
    std::map<std::string, std::string> columns;  // by role, where the usual names do not fit
    std::map<std::string, std::string> causes;   // by the log's word, folded; "*" is all the rest
    double seconds_per_unit = 1;
    double metres_per_unit = 1;
    std::optional<char> decimal_mark;

    // Deaths alone do not tell how many started. Either of these does, and so does a column.
    std::optional<int> players;
    std::optional<int> survivors;

    // As the flags give them: "ROLE=NAME", "WORD=CAUSE", "ms" or "1/30", and "cm".
    void map_column(const std::string& text);
    void map_cause(const std::string& text);
    void set_time_unit(const std::string& text);
    void set_length_unit(const std::string& text);
};

using MatchSink = std::function<void(MatchRecord&&)>;

// Hands over the matches of a CSV or JSON Lines text one at a time, in the order they first appear.
// `notes` gets what the user should know about how it was read.
void read_log(std::string_view text, const LogFormat& format, std::vector<std::string>& notes,
              const MatchSink& sink);

}  // namespace ringfall::lab
