#pragma once

#include "view/report/tables.hpp"

// The tables that answer each topic of a report, for the terminal and for pages alike.

namespace ringfall::report {

struct TitledTable {
    std::string title;
    std::string note;
    TextTable table;
    bool is_brief = false;  // whether a report on all topics prints it too
};

// Empty if the matches record nothing of it. The rows that stand out most come first.
std::vector<TitledTable> topic_tables(const lab::Summary& summary, lab::Topic topic);

// A row for each gun and armour, and a column for each range.
TitledTable ideal_kills_table(std::span<const IdealKill> kills, bool headshots = false);

// The guns by their share of kills, the largest first.
std::vector<std::string> ranked_guns(const lab::Summary& summary);

}  // namespace ringfall::report
