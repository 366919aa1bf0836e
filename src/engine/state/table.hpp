#pragma once

#include <cstring>

#include "core/hash.hpp"
#include "engine/state/fields.hpp"

namespace ringfall {

// The logical values of a table: row after row in the order of their ids.
using TableData = std::vector<std::int32_t>;

// A part of a match's state, as hashes, keyframes and diffs see it, however it is stored.
class Table {
public:
    virtual ~Table() = default;

    virtual Layout layout() const = 0;
    virtual void save(TableData& cells) const = 0;
    virtual void load(std::span<const std::int32_t> cells) = 0;

    // Of the cells that save() gives. A recording asks in every tick, so a table may skip the copy.
    virtual Hash hash(TableData& scratch) const {
        save(scratch);
        return hash_of(scratch);
    }
};

template <class Row>
Hash hash_rows(std::span<const Row> rows) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): a row is its 32-bit fields
    const auto* cells = reinterpret_cast<const std::int32_t*>(rows.data());
    return hash_of(std::span(cells, rows.size_bytes() / sizeof(std::int32_t)));
}

template <class Row>
void save_rows(std::span<const Row> rows, TableData& cells) {
    cells.resize(rows.size_bytes() / sizeof(std::int32_t));
    if (!cells.empty()) std::memcpy(cells.data(), rows.data(), rows.size_bytes());
}

template <class Row>
void load_rows(std::span<const std::int32_t> cells, std::vector<Row>& rows) {
    rows.resize(cells.size_bytes() / sizeof(Row));
    if (rows.empty()) return;
    std::memcpy(static_cast<void*>(rows.data()), cells.data(), rows.size() * sizeof(Row));
}

// A vector of structs. The rules keep it in the order of ids.
template <class Row>
class Rows final : public Table, public std::vector<Row> {
public:
    Layout layout() const override { return layout_of<Row>(); }
    void save(TableData& cells) const override { save_rows<Row>(*this, cells); }
    void load(std::span<const std::int32_t> cells) override { load_rows<Row>(cells, *this); }
    Hash hash(TableData& /*scratch*/) const override { return hash_rows<Row>(*this); }
};

// Calls update() on each row in turn, and removes those for which it returns false.
template <class Row, class Update>
void keep_if(std::vector<Row>& rows, Update&& update) {
    std::size_t kept = 0;
    for (Row& row : rows) {
        if (update(row)) rows[kept++] = row;
    }
    rows.resize(kept);
}

// A table of exactly one row.
template <class Row>
class Single final : public Table {
public:
    Row* operator->() { return &row_; }
    const Row* operator->() const { return &row_; }
    Row& operator*() { return row_; }
    const Row& operator*() const { return row_; }

    Layout layout() const override { return layout_of<Row>(); }
    void save(TableData& cells) const override { save_rows<Row>({&row_, 1}, cells); }
    void load(std::span<const std::int32_t> cells) override {
        if (cells.size_bytes() != sizeof row_) return;
        std::memcpy(static_cast<void*>(&row_), cells.data(), sizeof row_);
    }
    Hash hash(TableData& /*scratch*/) const override { return hash_rows<Row>({&row_, 1}); }

private:
    Row row_;
};

// A large table that rarely changes. It lists its changes, so that observers keep up without
// reading all of it.
class QuietTable : public Table {
public:
    // The ids of added and changed rows, oldest first; `none` where all may have changed.
    std::span<const Id> changes() const { return changes_; }

    virtual void save_row(Id id, TableData& cells) const = 0;

protected:
    void note_change(Id id) { changes_.push_back(id); }
    void reserve_changes(std::size_t count) { changes_.reserve(count); }

private:
    std::vector<Id> changes_;
};

template <class Row>
class QuietRows final : public QuietTable {
public:
    const Row& operator[](Id id) const { return rows_[id]; }
    bool has(Id id) const { return id >= 0 && id < size(); }
    Id size() const { return narrow(std::ssize(rows_)); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }

    void reserve(std::size_t rows, std::size_t changes) {
        rows_.reserve(rows);
        reserve_changes(changes);
    }

    // The only way to change the table. A row whose id is size() is added.
    void set(const Row& row) {
        note_change(row.id);
        if (row.id == size()) {
            rows_.push_back(row);
        } else {
            rows_[row.id] = row;
        }
    }

    Layout layout() const override {
        Layout layout = layout_of<Row>();
        layout.quiet = true;
        return layout;
    }
    void save(TableData& cells) const override { save_rows<Row>(rows_, cells); }
    void save_row(Id id, TableData& cells) const override {
        save_rows<Row>({&rows_[id], 1}, cells);
    }
    void load(std::span<const std::int32_t> cells) override {
        load_rows(cells, rows_);
        note_change(none);
    }

private:
    std::vector<Row> rows_;
};

}  // namespace ringfall
