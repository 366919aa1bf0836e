#include "replay/format/keyframe.hpp"

#include <algorithm>

#include "replay/format/bytes.hpp"

namespace ringfall {
namespace {

// A few compressed bytes can stand for millions of values, each of which takes four in memory.
constexpr std::size_t max_state_values = std::size_t{1} << 24;

[[gnu::flatten]] void put_rows(std::string& out, const TableData& cells, std::size_t width) {
    put_count(out, cells.size() / width);
    for (std::size_t column = 0; column < width; ++column) {
        for (std::size_t at = column; at < cells.size(); at += width) {
            put_delta(out, cells[at], at < width ? 0 : cells[at - width]);
        }
    }
}

void check_room(std::size_t values, std::size_t room) {
    if (values <= room) return;
    fail(Fault::corrupt, "a keyframe has more than the {} values allowed", max_state_values);
}

TableData read_rows(ByteReader& in, std::size_t width, std::size_t room) {
    const std::size_t values = in.count(width) * width;
    check_room(values, room);
    TableData cells(values);
    for (std::size_t column = 0; column < width; ++column) {
        for (std::size_t at = column; at < cells.size(); at += width) {
            cells[at] = in.delta(at < width ? 0 : cells[at - width]);
        }
    }
    return cells;
}

[[gnu::flatten]] void put_changes(std::string& out, const TableData& cells, const TableData& start,
                                  std::size_t width) {
    std::vector<std::size_t> changed;
    for (std::size_t at = 0; at < cells.size(); at += width) {
        if (at >= start.size() || !std::equal(&cells[at], &cells[at] + width, &start[at])) {
            changed.push_back(at / width);
        }
    }
    put_count(out, changed.size());
    std::size_t next = 0;
    for (const std::size_t row : changed) put_count(out, row - std::exchange(next, row + 1));
    for (std::size_t column = 0; column < width; ++column) {
        for (const std::size_t row : changed) {
            const std::size_t at = row * width + column;
            put_delta(out, cells[at], at < start.size() ? start[at] : 0);
        }
    }
}

TableData read_changes(ByteReader& in, TableData cells, std::size_t width, std::size_t room) {
    const std::size_t count = in.count(width + 1);
    check_room(count * width, room);
    std::vector<std::size_t> changed(count);
    std::size_t next = 0;
    for (std::size_t& row : changed) {
        row = next + in.varint();
        next = row + 1;
        if (row * width > cells.size()) fail(Fault::corrupt, "a keyframe leaves out rows");
        if (row * width == cells.size()) cells.resize(next * width);
    }
    for (std::size_t column = 0; column < width; ++column) {
        for (const std::size_t row : changed) {
            std::int32_t& cell = cells[row * width + column];
            cell = in.delta(cell);
        }
    }
    return cells;
}

}  // namespace

std::string encode_keyframe(const Snapshot& state, const Snapshot& start,
                            const std::vector<Layout>& layouts) {
    std::string out;
    std::size_t values = 0;
    for (std::size_t i = 0; i < layouts.size(); ++i) {
        const std::size_t width = layouts[i].fields.size();
        values += state[i].size();
        if (values > max_state_values) {
            fail("the match's state has more than the {} values that a replay can hold",
                 max_state_values);
        }
        if (layouts[i].quiet && !start.empty()) {
            put_changes(out, state[i], start[i], width);
        } else {
            put_rows(out, state[i], width);
        }
    }
    return out;
}

Snapshot decode_keyframe(std::string_view content, const Snapshot& start,
                         const std::vector<Layout>& layouts) {
    ByteReader in(content);
    Snapshot state;
    std::size_t room = max_state_values;
    for (std::size_t i = 0; i < layouts.size(); ++i) {
        const std::size_t width = layouts[i].fields.size();
        const bool changes = layouts[i].quiet && !start.empty();
        state.push_back(changes ? read_changes(in, start[i], width, room)
                                : read_rows(in, width, room));
        check_room(state.back().size(), room);
        room -= state.back().size();
    }
    in.expect_end();
    return state;
}

}  // namespace ringfall
