#pragma once

#include <set>

#include "lab/import/log_columns.hpp"

namespace ringfall::lab {

// Tells names from the words that programs write in their place. "NA", "None" and "Total" can be
// either, so the rest of the log decides.
class LogNames {
public:
    explicit LogNames(const LogColumns& columns);

    // Empty where the cell stands for nobody in particular.
    std::string player(std::size_t row) const;

    // Empty for nobody. An unnamed killer is still somebody.
    std::string killer(std::size_t row) const;

    // Whether a spreadsheet added the row to sum up others.
    bool is_total(std::size_t row) const;

    void add_notes(std::vector<std::string>& notes) const;

private:
    bool has_total_word(std::size_t row) const;
    void find_totals();

    const LogColumns* columns_;
    std::set<std::string> named_;      // doubtful words that are a player's name
    std::set<std::string> anonymous_;  // those that stand for several players
    std::set<std::string> nobody_;     // those that are only ever the killer
    std::set<std::size_t> totals_;
};

}  // namespace ringfall::lab
