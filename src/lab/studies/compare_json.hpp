#pragma once

#include "io/json.hpp"
#include "lab/studies/compare.hpp"

namespace ringfall::lab {

// What `compare --json` prints.
Json comparison_json(const Comparison& comparison);

// One row for each figure.
std::string comparison_csv(const Comparison& comparison);

// Its header and one of its rows, without the line's end.
inline constexpr std::string_view change_columns = "figure,a,b,delta,low,high,p,significant";
std::string change_cells(const Change& change);

}  // namespace ringfall::lab
