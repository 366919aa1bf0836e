#pragma once

#include "io/csv.hpp"
#include "io/output_file.hpp"
#include "lab/metrics/summary.hpp"

namespace ringfall::lab {

// Empty if unknown.
std::string csv_number(Figure value);

// One row for each figure, with its interval.
std::string summary_csv(const Summary& summary);

// One row for each gun, armour and range.
std::string ideal_kills_csv(std::span<const IdealKill> kills);

// One row for each match, with all its metrics.
class MatchCsv {
public:
    MatchCsv(const std::filesystem::path& path, const Origin& origin);

    void add(const MatchRecord& match);
    void finish() { file_.finish(); }

private:
    OutputFile file_;
    std::vector<std::string> metrics_;
};

}  // namespace ringfall::lab
