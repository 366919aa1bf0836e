#pragma once

#include <functional>
#include <memory>

#include "engine/control/controller.hpp"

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
    void one(std::string_view name, const Row& row) {
        append(begin<Row>(name, false), row);
    }

    template <class Row>
    void maybe(std::string_view name, const std::optional<Row>& row) {
        Part& part = begin<Row>(name, false);
        if (row) append(part, *row);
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

// What some seats of one match see, hear and know. It only reads the match.
class Perception {
public:
    virtual ~Perception() = default;

    // Once each tick: those of its agents who live and must think, in the order of ids.
    virtual std::span<const AgentId> wake(const Match& match) = 0;

    // Once for an agent that wake() named.
    virtual ObservationRows observation_rows(const Match& match, AgentId agent) = 0;

    // The mode may wake it sooner. An agent that is never put to sleep thinks at every tick.
    virtual void sleep(AgentId agent, Tick until) = 0;
};

// For a mode in which nothing but the clock wakes a sleeper.
std::unique_ptr<Perception> make_timed_perception(Seats seats,
                                                  ObservationRows (*observation_rows)(const Match&,
                                                                                      AgentId));

}  // namespace ringfall
