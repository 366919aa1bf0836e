#pragma once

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
    void print(int limit) const;
    static constexpr int usual_limit = 8;

private:
    const Header& header(std::size_t side) const { return files_[side].replay.header(); }
    std::string moment(Tick tick) const;
    std::vector<CellDifference> listed_cells(int limit) const;
    std::optional<std::string> row_name(const CellDifference& cell) const;
    std::vector<std::string> trace_commands() const;

    Json record_difference_json(const std::optional<RecordDifference>& difference,
                                std::vector<Layout> Schema::* layouts) const;
    void print_header() const;
    void print_state(int limit) const;
    void print_cells(int limit) const;
    void print_record_difference(std::string_view noun,
                                 const std::optional<RecordDifference>& difference,
                                 std::vector<Layout> Schema::* layouts) const;

    std::array<File, 2> files_;
    Comparison result_;
};

}  // namespace ringfall::cli
