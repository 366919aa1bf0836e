#pragma once

#include "logs/log_diff.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace testing {

// Compares texts as the logs a, b, c and so on.
struct Compared : ringfall::logs::LogComparison {
    explicit Compared(const std::vector<std::string>& texts, ringfall::logs::LogFormat format = {},
                      const ringfall::logs::DiffOptions& options = {})
        : columns(std::move(format)) {
        const Scratch scratch;
        std::vector<ringfall::logs::LogFile> files;
        for (const std::string& text : texts) {
            const std::string name(1, static_cast<char>('a' + files.size()));
            files.push_back({name, ringfall::UnpackedFile(scratch.write(name, text))});
        }
        LogComparison::operator=(compare_logs(std::move(files), columns, options));
    }

    // "TICK ENTITY FIELD A B" for each difference, with "; " between them.
    std::string differences() const {
        std::string text;
        if (!parting) return text;
        for (const ringfall::logs::Difference& difference : parting->differences.listed) {
            text += fmt::format("{}{} {} ", text.empty() ? "" : "; ", parting->tick,
                                ringfall::logs::entity_name(difference.table, difference.id));
            text += difference.column
                        ? fmt::format("{} {} {}", columns.name(*difference.column),
                                      difference.values[0].text, difference.values[1].text)
                        : (difference.lines[0] != 0 ? "only first" : "only second");
        }
        return text;
    }

    ringfall::logs::Columns columns;
};

}  // namespace testing
