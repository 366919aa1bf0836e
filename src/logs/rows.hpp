#pragma once

#include <span>

#include "logs/columns.hpp"
#include "logs/value.hpp"

// Rows keep the text that they were read from, since most are only ever compared byte for byte.

namespace ringfall::logs {

// A part of a row's text.
struct Slice {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;

    std::string_view in(const char* row) const { return {row + offset, size}; }
    std::string_view in(std::string_view row) const { return {row.data() + offset, size}; }
};

// A null, or an empty cell of CSV, has none.
struct Cell {
    ColumnId column = 0;
    Spelling spelling = Spelling::csv;
    Slice text;
};

// `text` is a part of `row`. Filling the cell in place avoids a stall in copying it.
inline void add_cell(std::vector<Cell>& cells, ColumnId column, Spelling spelling,
                     std::string_view row, std::string_view text) {
    Cell& cell = cells.emplace_back();
    cell.column = column;
    cell.spelling = spelling;
    cell.text.offset = static_cast<std::uint32_t>(text.data() - row.data());
    cell.text.size = static_cast<std::uint32_t>(text.size());
}

// One entity at one tick.
struct Row {
    static constexpr std::int64_t not_a_number = INT64_MAX;

    std::int64_t line = 0;
    std::size_t text_start = 0;
    std::size_t first_cell = 0;
    std::size_t cell_count = 0;
    Slice table;  // these two are empty where the log gives none
    Slice id;
    std::int64_t id_number = not_a_number;
};

// All rows of one tick, by table and id. A row's cells are its fields, by column.
struct TickRows {
    std::int64_t tick = 0;
    std::string text;
    std::vector<Cell> cells;
    std::vector<Row> rows;

    const char* text_of(const Row& row) const { return text.data() + row.text_start; }
    std::string_view table_of(const Row& row) const { return row.table.in(text_of(row)); }
    std::string_view id_of(const Row& row) const { return row.id.in(text_of(row)); }
    std::span<const Cell> cells_of(const Row& row) const {
        return {cells.data() + row.first_cell, row.cell_count};
    }
    Value value_of(const Row& row, const Cell& cell) const {
        return read_value(cell.text.in(text_of(row)), cell.spelling);
    }
};

// Below, at or above 0, as one entity comes before, is, or comes after the other.
inline int entity_order(const TickRows& a, const Row& in_a, const TickRows& b, const Row& in_b) {
    if (in_a.table.size + in_b.table.size > 0) {
        if (const int order = a.table_of(in_a).compare(b.table_of(in_b)); order != 0) return order;
    }
    if (in_a.id_number != in_b.id_number) return in_a.id_number < in_b.id_number ? -1 : 1;
    return in_a.id_number == Row::not_a_number ? a.id_of(in_a).compare(b.id_of(in_b)) : 0;
}

// "units 7", "entity 7", or a table's name alone. Empty where there is neither.
inline std::string entity_name(std::string_view table, std::string_view id) {
    if (id.empty()) return std::string(table);
    return std::string(table.empty() ? "entity" : table).append(" ").append(id);
}

}  // namespace ringfall::logs
