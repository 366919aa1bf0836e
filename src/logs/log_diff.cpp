#include "logs/log_diff.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "io/text.hpp"

namespace ringfall::logs {
namespace {

constexpr std::size_t context_ticks = 3;
constexpr std::size_t largest_kept_tick_bytes = std::size_t{4} << 20;

// A log with its present tick and the few before.
struct Cursor {
    Cursor(LogFile file, Columns& columns) : reader(std::move(file), columns) {}

    const TickRows& now() const { return ring[place]; }

    void advance() {
        const std::size_t bytes =
            now().text.size() + now().cells.size() * sizeof(Cell) + now().rows.size() * sizeof(Row);
        if (bytes <= largest_kept_tick_bytes) place = (place + 1) % ring.size();
        ended = !reader.next(ring[place]);
    }

    LogReader reader;
    std::array<TickRows, context_ticks + 1> ring;
    std::size_t place = 0;
    bool ended = false;
};

TickRows only_row(const TickRows& rows, const Row& row) {
    TickRows copy{.tick = rows.tick, .rows = {row}};
    std::size_t size = std::max(row.id.offset + row.id.size, row.table.offset + row.table.size);
    for (const Cell& cell : rows.cells_of(row)) {
        copy.cells.push_back(cell);
        size = std::max<std::size_t>(size, cell.text.offset + cell.text.size);
    }
    copy.text.assign(rows.text_of(row), size);
    copy.rows[0].text_start = copy.rows[0].first_cell = 0;
    return copy;
}

// "inventory.2": that one log lacks it says that a list is shorter there.
bool is_in_list(std::string_view name) {
    for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.')) {
        name.remove_prefix(dot + 1);
        if (parse_unsigned(name.substr(0, name.find('.')))) return true;
    }
    return false;
}

bool same_extent(const LogSummary& a, const LogSummary& b) {
    return a.first_tick == b.first_tick && a.last_tick == b.last_tick && a.rows == b.rows &&
           (a.cut_line == 0) == (b.cut_line == 0);
}

// The one place whose group is not that of all the others.
std::optional<std::size_t> odd_one_of(const std::vector<std::size_t>& groups) {
    const auto count = [&](std::size_t group) {
        return std::count(groups.begin(), groups.end(), group);
    };
    const auto present = std::ssize(groups) - count(Parting::absent);
    std::optional<std::size_t> odd;
    bool others_agree = false;
    for (std::size_t log = 0; log < groups.size(); ++log) {
        if (count(log) == 1) odd = log;
        others_agree = others_agree || (present > 2 && count(log) == present - 1);
    }
    return others_agree ? odd : std::nullopt;
}

class LogDiff {
public:
    LogDiff(std::vector<LogFile>& files, Columns& columns, const DiffOptions& options)
        : columns_(&columns), options_(options), rules_{options.tolerance}, sides_(files.size()) {
        for (LogFile& file : files)
            logs_.push_back(std::make_unique<Cursor>(std::move(file), columns));
    }

    LogComparison run() {
        try {
            for (const auto& log : logs_) log->advance();
            while (step()) continue;
        } catch (const Error& error) {
            if (!result_.parting) throw;
            fail("{} (before that, the logs differ at tick {})", error.what(),
                 result_.parting->tick);
        }
        settle_columns();
        conclude();
        return std::move(result_);
    }

private:
    // Compares the earliest tick that is left. False if there is none.
    bool step() {
        std::int64_t tick = INT64_MAX;
        std::int64_t furthest = INT64_MIN;  // that any log is known to reach
        for (const auto& log : logs_) {
            if (log->ended) continue;
            tick = std::min(tick, log->now().tick);
            furthest = std::max(furthest, log->now().tick + (log->reader.at_end() ? 0 : 1));
        }
        if (tick == INT64_MAX) return false;
        int present = 0;
        for (std::size_t i = 0; i < logs_.size(); ++i) {
            sides_[i] = side_at(*logs_[i], tick, furthest > tick);
            present += sides_[i].rows != nullptr ? 1 : 0;
        }
        if (present > 1) compare(tick);
        for (const auto& log : logs_) {
            if (!log->ended && log->now().tick == tick) log->advance();
        }
        return true;
    }

    // With no rows if the log takes no part in this tick.
    TickSide side_at(const Cursor& log, std::int64_t tick, bool others_go_on) const {
        const LogReader& reader = log.reader;
        if (log.ended || reader.summary().first_tick > tick) return {};
        if (log.now().tick != tick) return {options_.overlap ? nullptr : &no_rows_};
        return {.rows = &log.now(),
                .is_csv = reader.is_csv(),
                .may_be_cut = reader.at_end() && (others_go_on || reader.summary().cut_line != 0),
                .cut_line = reader.is_csv() ? reader.unended_line() : 0,
                .cut_column = reader.is_csv() ? reader.header().back() : 0};
    }

    void compare(std::int64_t tick) {
        if (result_.compared_ticks++ == 0) presume_own_columns(tick);
        skip_columns_beyond_headers();
        // A log that is cut agrees with too much to stand for the others.
        const TickSide* first = nullptr;
        for (const TickSide& side : sides_) {
            if (side.rows != nullptr && (first == nullptr || first->may_be_cut)) first = &side;
        }
        bool same = true;
        for (const TickSide& side : sides_) {
            if (side.rows != nullptr && &side != first)
                same = same && same_tick(*first, side, rules_);
        }
        if (same) {
            note_cut_ticks(*first);
            last_same_ = tick;
            if (!result_.parting || result_.meets_again) return;
            result_.meets_again = tick;
            result_.stays_met = true;
            result_.never_meets = false;
            return;
        }
        result_.never_meets = result_.parting && !result_.meets_again;
        result_.stays_met = false;
        if (result_.parting) return;
        note_parting(tick);
        add_context();
    }

    void note_cut_ticks(const TickSide& whole) {
        for (std::size_t log = 0; log < sides_.size(); ++log) {
            if (!sides_[log].may_be_cut) continue;
            TickDifferences lacking{.limit = 1};
            if (same_tick(whole, {sides_[log].rows, sides_[log].is_csv}, rules_, &lacking))
                continue;
            const Difference& first = lacking.listed[0];
            std::string text = entity_name(first.table, first.id);
            if (first.column) text = "the end of " + columns_->name(*first.column);
            if (lacking.count > 1) text += fmt::format(" and {} more", lacking.count - 1);
            result_.cut_ticks.push_back({log, text});
        }
    }

    bool all_have(ColumnId column, bool only_csv = false) const {
        for (const auto& log : logs_) {
            if ((log->reader.is_csv() || !only_csv) && !log->reader.has_column(column))
                return false;
        }
        return true;
    }

    void skip_columns_beyond_headers() {
        while (rules_.skipped.size() < columns_->size()) {
            const auto column = static_cast<ColumnId>(rules_.skipped.size());
            rules_.skipped.push_back(all_have(column, true) ? 0 : 1);
        }
    }

    // JSON has no header. A field counts as one that only this log writes if all rows of a table
    // have it in the first tick compared, and another log never does. That is only known at the
    // end, so the tick is kept.
    void presume_own_columns(std::int64_t tick) {
        skip_columns_beyond_headers();
        for (const TickSide& side : sides_) {
            if (side.rows == nullptr) continue;
            const std::vector<Row>& rows = side.rows->rows;
            std::vector<std::size_t> counts(columns_->size());
            for (std::size_t i = 0, start = 0; i < rows.size(); ++i) {
                for (const Cell& cell : side.rows->cells_of(rows[i])) ++counts[cell.column];
                const std::string_view table = side.rows->table_of(rows[i]);
                if (i + 1 < rows.size() && side.rows->table_of(rows[i + 1]) == table) continue;
                for (ColumnId column = 0; column < counts.size(); ++column) {
                    if (std::exchange(counts[column], 0) == i + 1 - start) presume_own(column);
                }
                start = i + 1;
            }
        }
        if (presumed_.empty()) return;
        opening_tick_ = tick;
        opening_sides_ = sides_;
        for (TickSide& side : opening_sides_) {
            if (side.rows != nullptr && side.rows != &no_rows_)
                side.rows = &opening_rows_.emplace_back(*side.rows);
        }
    }

    void presume_own(ColumnId column) {
        if (rules_.skipped[column] != 0 || all_have(column) || is_in_list(columns_->name(column)))
            return;
        rules_.skipped[column] = 1;
        presumed_.push_back(column);
    }

    void settle_columns() {
        bool mistaken = false;
        for (const ColumnId column : presumed_) {
            if (!all_have(column)) continue;
            rules_.skipped[column] = 0;
            mistaken = true;
        }
        if (!mistaken) return;
        sides_ = opening_sides_;
        last_same_.reset();
        if (!note_parting(opening_tick_)) return;
        result_.meets_again.reset();
        result_.never_meets = false;
    }

    // Returns whether the sides do differ.
    bool note_parting(std::int64_t tick) {
        Parting parting{.tick = tick, .last_same_tick = last_same_, .exact_tick = true};
        std::vector<std::size_t>& groups = parting.groups;
        groups.assign(sides_.size(), Parting::absent);
        std::vector<std::size_t> sizes(sides_.size());
        for (const bool cut : {false, true}) {
            for (std::size_t i = 0; i < sides_.size(); ++i) {
                if (sides_[i].rows == nullptr || sides_[i].may_be_cut != cut) continue;
                groups[i] = i;
                for (std::size_t other = 0; other < sides_.size() && groups[i] == i; ++other) {
                    if (sizes[other] > 0 && same_tick(sides_[other], sides_[i], rules_))
                        groups[i] = other;
                }
                ++sizes[groups[i]];
            }
        }
        std::size_t& usual = parting.pair[0];
        std::size_t& other = parting.pair[1];
        usual = std::max_element(sizes.begin(), sizes.end()) - sizes.begin();
        while (other < sizes.size() && (other == usual || sizes[other] == 0)) ++other;
        if (other == sizes.size()) return false;
        for (const std::size_t side : {0, 1}) {
            const std::size_t log = parting.pair[side];
            parting.lacks_tick[side] = sides_[log].rows == &no_rows_;
            const bool begins = logs_[log]->reader.summary().first_tick == tick;
            parting.exact_tick = parting.exact_tick && begins;
        }
        const bool both_known = std::max(logs_[usual]->reader.summary().first_tick,
                                         logs_[other]->reader.summary().first_tick) < tick;
        if (both_known) parting.exact_tick = last_same_ == tick - 1;
        if (!both_known) parting.last_same_tick.reset();
        parting.differences.limit = options_.limit;
        same_tick(sides_[usual], sides_[other], rules_, &parting.differences);
        result_.parting = std::move(parting);
        return true;
    }

    void add_context() {
        if (!result_.parting || result_.parting->differences.listed.empty()) return;
        Parting& parting = *result_.parting;
        const Difference& first = parting.differences.listed[0];
        const Cursor& log = *logs_[parting.pair[0]];
        for (std::size_t age = context_ticks; age > 0; --age) {
            const TickRows& rows = log.ring[(log.place + log.ring.size() - age) % log.ring.size()];
            for (const Row& row : rows.rows) {
                if (rows.table_of(row) == first.table && rows.id_of(row) == first.id)
                    parting.context.push_back(only_row(rows, row));
            }
        }
    }

    void list_own_columns() {
        result_.own_columns.resize(logs_.size());
        bool any_own = false;
        bool any_shared = false;
        for (ColumnId column = 0; column < rules_.skipped.size(); ++column) {
            if (columns_->role(column) != Role::field) continue;
            any_shared = any_shared || all_have(column);
            for (std::size_t i = 0; rules_.skipped[column] != 0 && i < logs_.size(); ++i) {
                if (!logs_[i]->reader.has_column(column)) continue;
                result_.own_columns[i].push_back(columns_->name(column));
                any_own = true;
            }
        }
        if (!any_own || any_shared) return;
        std::string lists;
        for (std::size_t i = 0; i < logs_.size(); ++i) {
            lists += fmt::format(
                "; {} has {}", result_.logs[i].name,
                result_.own_columns[i].empty() ? "none" : joined(result_.own_columns[i]));
        }
        fail("found no field that all of the logs have{}", lists);
    }

    void conclude() {
        for (const auto& log : logs_) result_.logs.push_back(log->reader.summary());
        list_own_columns();
        const std::vector<LogSummary>& logs = result_.logs;
        std::vector<std::size_t> extents(logs.size());
        std::int64_t latest_start = INT64_MIN;
        std::int64_t earliest_end = INT64_MAX;
        for (std::size_t i = 0; i < logs.size(); ++i) {
            while (!same_extent(logs[i], logs[extents[i]])) ++extents[i];
            latest_start = std::max(latest_start, logs[i].first_tick);
            earliest_end = std::min(earliest_end, logs[i].last_tick);
        }
        const bool whole = *std::max_element(extents.begin(), extents.end()) == 0;
        const bool overlap = options_.overlap && latest_start <= earliest_end;
        result_.identical = !result_.parting && result_.compared_ticks > 0 && (whole || overlap);
        if (result_.identical) return;
        result_.odd_one_out = odd_one_of(result_.parting ? result_.parting->groups : extents);
    }

    Columns* columns_;
    DiffOptions options_;
    TickRules rules_;
    std::vector<std::unique_ptr<Cursor>> logs_;
    std::vector<TickSide> sides_;  // by log, at the tick in hand
    TickRows no_rows_;
    std::optional<std::int64_t> last_same_;
    LogComparison result_;

    std::vector<ColumnId> presumed_;
    std::int64_t opening_tick_ = 0;
    std::vector<TickSide> opening_sides_;
    std::list<TickRows> opening_rows_;
};

}  // namespace

LogComparison compare_logs(std::vector<LogFile> files, Columns& columns,
                           const DiffOptions& options) {
    return LogDiff(files, columns, options).run();
}

}  // namespace ringfall::logs
