#pragma once

#include "core/error.hpp"
#include "logs/rows.hpp"

namespace ringfall::logs {

// Splits lines of JSON into cells, with nested keys joined by dots. A JSON library would refuse
// the NaN and Infinity that loggers print, and would read every number, which is most of the work.
class JsonRowSplitter {
public:
    explicit JsonRowSplitter(Columns& columns) : columns_(&columns) {}

    // A null is a cell of no size. Returns false if the line ends before its object does, and
    // fails on anything else that is not JSON.
    bool split(std::string_view line, std::vector<Cell>& cells);

private:
    // A key at some depth. Rows mostly repeat their keys in order, so each foresees the next.
    struct Key {
        std::string spelled;
        std::string path;
        std::size_t first_child = 0;  // 0 for none
        std::size_t next = 0;
        std::optional<ColumnId> column;
    };

    void members(std::size_t parent, int depth);
    void value(std::size_t key, int depth);
    std::size_t key_named(std::size_t parent, std::size_t previous, std::string_view spelled);
    std::size_t quoted_key(std::size_t parent, std::size_t previous);
    std::string_view quoted();
    std::string_view word();
    char peek();
    [[noreturn]] void refuse(std::string_view expected) const;

    Columns* columns_;
    std::vector<Key> keys_{1};  // the first stands for the row
    std::map<std::string, std::size_t> key_places_;
    std::vector<Cell>* cells_ = nullptr;
    const char* start_ = nullptr;
    const char* at_ = nullptr;
    const char* end_ = nullptr;
};

}  // namespace ringfall::logs
