#include "logs/tick_diff.hpp"

namespace ringfall::logs {
namespace {

// A row and one of its cells. Either is null where that side lacks it.
struct Place {
    const TickSide* side = nullptr;
    const Row* row = nullptr;
    const Cell* cell = nullptr;

    std::string_view text() const {
        return cell == nullptr ? std::string_view() : cell->text.in(side->rows->text_of(*row));
    }
    Value value() const { return cell == nullptr ? Value() : side->rows->value_of(*row, *cell); }
};

bool same_cells(const Place& a, const Place& b, std::optional<double> tolerance) {
    if (a.cell == nullptr) return a.side->is_csv && b.text().empty();
    if (b.cell == nullptr) return b.side->is_csv && a.text().empty();
    // JSON's text "12" is the 12 of a CSV file, but not JSON's own number.
    if (a.side->is_csv != b.side->is_csv &&
        read_text(a.text(), a.cell->spelling) == read_text(b.text(), b.cell->spelling)) {
        return true;
    }
    if (a.side->is_csv && b.side->is_csv && a.text() == b.text() &&
        a.text().find('"') == std::string_view::npos) {
        return true;
    }
    return same_value(a.value(), b.value(), tolerance);
}

bool is_cut_from(const Place& part, const Place& whole, ColumnId column) {
    const TickSide& side = *part.side;
    return side.may_be_cut && part.row->line == side.cut_line && column == side.cut_column &&
           whole.text().starts_with(part.text());
}

class TickComparison {
public:
    TickComparison(const TickSide& a, const TickSide& b, const TickRules& rules,
                   TickDifferences* found)
        : a_{&a}, b_{&b}, rules_(&rules), found_(found) {}

    bool run() {
        const TickRows& a = *a_.side->rows;
        const TickRows& b = *b_.side->rows;
        for (std::size_t i = 0, j = 0; (i < a.rows.size() || j < b.rows.size()) && goes_on();) {
            int order = i == a.rows.size() ? 1 : -1;
            if (i < a.rows.size() && j < b.rows.size())
                order = entity_order(a, a.rows[i], b, b.rows[j]);
            a_.row = order <= 0 ? &a.rows[i++] : nullptr;
            b_.row = order >= 0 ? &b.rows[j++] : nullptr;
            if (order == 0) {
                compare_cells();
            } else if (!(order < 0 ? b_ : a_).side->may_be_cut) {
                note(std::nullopt);
            }
        }
        return same_;
    }

private:
    bool goes_on() const { return same_ || found_ != nullptr; }

    void compare_cells() {
        const std::span<const Cell> a = a_.side->rows->cells_of(*a_.row);
        const std::span<const Cell> b = b_.side->rows->cells_of(*b_.row);
        const char* const a_text = a_.side->rows->text_of(*a_.row);
        const char* const b_text = b_.side->rows->text_of(*b_.row);
        for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
            const ColumnId in_a = i < a.size() ? a[i].column : UINT32_MAX;
            const ColumnId in_b = j < b.size() ? b[j].column : UINT32_MAX;
            a_.cell = in_a <= in_b ? &a[i++] : nullptr;
            b_.cell = in_b <= in_a ? &b[j++] : nullptr;
            if (in_a == in_b && a_.cell->spelling == b_.cell->spelling &&
                a_.cell->text.in(a_text) == b_.cell->text.in(b_text)) {
                continue;
            }
            compare_values(std::min(in_a, in_b));
        }
    }

    void compare_values(ColumnId column) {
        if (!goes_on() || (column < rules_->skipped.size() && rules_->skipped[column] != 0)) return;
        if (same_cells(a_, b_, rules_->tolerance)) return;
        if (!is_cut_from(a_, b_, column) && !is_cut_from(b_, a_, column)) note(column);
    }

    void note(std::optional<ColumnId> column) {
        same_ = false;
        if (found_ == nullptr) return;
        const Place& known = a_.row != nullptr ? a_ : b_;
        const std::string_view table = known.side->rows->table_of(*known.row);
        if (table != table_) in_table_ = 0;
        table_ = table;
        ++found_->count;
        if (++in_table_ > found_->limit) return;
        Difference& difference = found_->listed.emplace_back();
        difference.table = table;
        difference.id = known.side->rows->id_of(*known.row);
        difference.column = column;
        for (const std::size_t side : {0, 1}) {
            const Place& place = side == 0 ? a_ : b_;
            if (place.row != nullptr) difference.lines[side] = place.row->line;
            if (column) difference.values[side] = place.value();
        }
    }

    Place a_;
    Place b_;
    const TickRules* rules_;
    TickDifferences* found_;
    bool same_ = true;
    std::string_view table_;
    std::int64_t in_table_ = 0;  // differences so far
};

}  // namespace

bool same_tick(const TickSide& a, const TickSide& b, const TickRules& rules,
               TickDifferences* found) {
    return TickComparison(a, b, rules, found).run();
}

}  // namespace ringfall::logs
