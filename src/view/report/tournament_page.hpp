#pragma once

#include "lab/studies/tournament/tournament.hpp"
#include "view/report/page.hpp"
#include "view/report/tables.hpp"

// A played tournament, for the terminal and as a page.

namespace ringfall::report {

// "600 matches on the seeds 1..100. The sides are eagles and flock."
std::string schedule_text(const lab::Tournament& tournament);

// What a reader must know of this tournament to read its ratings, in sentences.
std::vector<std::string> rating_notes(const lab::Tournament& tournament);

TextTable ratings_table(const lab::Tournament& tournament);

// The score of each row's player against each column's.
TextTable head_to_head_table(const lab::Tournament& tournament);

Page tournament_page(const lab::Origin& origin, const lab::Tournament& tournament);

}  // namespace ringfall::report
