#pragma once

#include "cli/print/lines.hpp"
#include "replay/diff/diff.hpp"

namespace ringfall::cli {

// Compares two replays and tells the result, to scripts or to people.
class DiffReport {
public:
    struct File {
        const Replay& replay;
        std::string name;
    };

    DiffReport(File a, File b);

    bool identical() const { return result_.identical(); }
    const Comparison& result() const { return result_; }

    // The limit is on the differences listed for each table.
    Json json(std::optional<int> limit) const;
    Lines lines(int limit) const;
    static constexpr int usual_limit = 8;

    // Of replays that differ, in one line: the first tick, entity and field.
    std::string headline() const;

private:
    const Header& header(std::size_t side) const { return files_[side].replay.header(); }
    std::string moment(Tick tick) const;
    std::vector<CellDifference> listed_cells(int limit) const;
    std::optional<std::string> row_name(const CellDifference& cell) const;
    std::vector<std::string> trace_commands() const;

    Json record_difference_json(const std::optional<RecordDifference>& difference,
                                std::vector<Layout> Schema::* layouts) const;
    std::string cell_text(const CellDifference& cell) const;
    void add_header(Lines& out) const;
    void add_state(int limit, Lines& out) const;
    void add_cells(int limit, Lines& out) const;
    void add_record_difference(Lines& out, std::string_view noun,
                               const std::optional<RecordDifference>& difference,
                               std::vector<Layout> Schema::* layouts) const;

    std::array<File, 2> files_;
    Comparison result_;
};

}  // namespace ringfall::cli
