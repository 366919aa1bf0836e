#pragma once

#include <functional>
#include <optional>

#include "engine/state/table.hpp"

// Observations as plain data, for whoever plays a mode without its headers: another program, or a
// user of the public API.

namespace ringfall {

// What one agent may know at a tick: named parts, each made of declared rows.
class ObservationRows {
public:
    struct Part {
        std::string_view name;
        const Layout* layout = nullptr;
        bool list = false;  // or else one row, or none
        TableData cells;
    };

    std::span<const Part> parts() const { return parts_; }

    // Rows given under one name make one object.
    template <class Row>
    void add(std::string_view name, const Row& row) {
        append(begin<Row>(name, false), row);
    }

    template <class Row>
    void add(std::string_view name, const std::optional<Row>& row) {
        Part& part = begin<Row>(name, false);
        if (row) append(part, *row);
    }

    template <class Row>
    void add(std::string_view name, const std::vector<Row>& rows) {
        list(name, rows);
    }

    template <class List, class AsRow = std::identity>
    void list(std::string_view name, const List& things, AsRow as_row = {}) {
        Part& part = begin<std::remove_cvref_t<decltype(as_row(*things.begin()))>>(name, true);
        for (const auto& thing : things) append(part, as_row(thing));
    }

private:
    template <class Row>
    Part& begin(std::string_view name, bool list) {
        static const Layout layout = layout_of<Row>();
        return parts_.emplace_back(Part{name, &layout, list});
    }

    template <class Row>
    static void append(Part& part, const Row& row) {
        const std::size_t end = part.cells.size();
        part.cells.resize(end + part.layout->fields.size());
        std::memcpy(&part.cells[end], &row, sizeof row);
    }

    std::vector<Part> parts_;
};

// A row that is no more than a place.
struct Spot {
    static constexpr std::string_view name = "spot";
    Vec2 position;

    void declare(Fields& f) const { f.add("position", position); }
};

}  // namespace ringfall
