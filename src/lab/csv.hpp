#pragma once

#include "io/output_file.hpp"
#include "lab/summary.hpp"

namespace ringfall::lab {

// A field as RFC 4180 says. An apostrophe keeps a spreadsheet from taking text for a formula.
std::string csv_text(std::string_view text);

// Empty if unknown.
std::string csv_number(Figure value);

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
