#pragma once

#include "lab/studies/agreement.hpp"
#include "view/report/tables.hpp"

// What several populations of bots answer, for the terminal and for pages alike.

namespace ringfall::report {

// One row for each finding, with its change under each population and the verdict.
TextTable agreement_table(const lab::Agreement& agreement);

// The verdicts in a sentence, and then what those among them mean.
std::string agreement_headline(const lab::Agreement& agreement);
std::vector<std::string> agreement_notes(const lab::Agreement& agreement);

// "Changes from team_size=1, each with its 95% interval."
std::string baseline_text(const lab::Sweep& sweep);

std::string agreement_card(const lab::Agreement& agreement, std::string_view note);

}  // namespace ringfall::report
