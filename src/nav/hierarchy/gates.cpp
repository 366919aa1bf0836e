#include "nav/hierarchy/gates.hpp"

namespace ringfall {
namespace {

constexpr Direction eastward = 0;
constexpr Direction southward = 2;

// A stretch this long gets two gates if its best cell is more than `off_center` from its middle.
constexpr int long_stretch = 10;
constexpr int off_center = 4;

int blocks_along(int cells) {
    return std::max(1, narrow(divide_up(cells - 1, block_side)));
}

// The distance from the middle of [begin, end), in half cells.
int half_cells_off(int at, int begin, int end) {
    return std::abs(2 * at + 1 - begin - end);
}

// Cheap ground near the middle. A road wins wherever it crosses.
int best_crossing(std::span<const Cost> line, int begin, int end) {
    const auto penalty = [&](int at) { return line[at] * 10 + half_cells_off(at, begin, end); };
    int best = begin;
    for (int at = begin + 1; at < end; ++at) {
        if (penalty(at) < penalty(best)) best = at;
    }
    return best;
}

}  // namespace

Gates::Gates(const Map& map)
    : block_columns_(blocks_along(map.columns())), block_rows_(blocks_along(map.rows())) {
    for (int row = 0; row < block_rows_; ++row) {
        for (int column = 0; column < block_columns_; ++column) {
            first_owned_.push_back(count());
            if (row > 0) add_side(map, {column, row}, eastward, {column, row - 1});
            if (column > 0) add_side(map, {column, row}, southward, {column - 1, row});
        }
    }
    first_owned_.push_back(count());
    assign_slots();
}

void Gates::add_side(const Map& map, Cell owner, Direction along, Cell neighbour) {
    const Cell corner{owner.column * block_side, owner.row * block_side};
    std::array<Cost, block_span + 1> line{};  // the last stays impassable
    for (int at = 0; at < block_span; ++at) {
        const Cell cell = stepped(corner, along, at);
        if (map.contains(cell)) line[at] = map.cost(cell);
    }
    const auto add = [&](int at) {
        gates_.push_back(
            {count(), stepped(corner, along, at), owner, {id_of(owner), id_of(neighbour)}});
    };
    for (int begin = 0; begin < block_span; ++begin) {
        if (line[begin] == impassable) continue;
        int end = begin + 1;
        while (line[end] != impassable &&
               !is_walled_off(map, stepped(corner, along, end - 1), along))
            ++end;
        const int best = best_crossing(line, begin, end);
        if (end - begin >= long_stretch && half_cells_off(best, begin, end) > 2 * off_center) {
            add(best_crossing(line, begin, (begin + end) / 2));
            add(best_crossing(line, (begin + end) / 2, end));
        } else {
            add(best);
        }
        begin = end - 1;
    }
}

void Gates::assign_slots() {
    std::vector<std::uint8_t> counts(block_count());
    for (Gate& gate : gates_) {
        for (int side = 0; side < 2; ++side) gate.slots[side] = counts[gate.blocks[side]]++;
    }
    first_slot_.push_back(0);
    for (const std::uint8_t slots : counts) first_slot_.push_back(first_slot_.back() + slots);
    slots_.resize(first_slot_.back());
    for (GateId id = 0; id < count(); ++id) {
        const Gate& gate = gates_[id];
        for (int side = 0; side < 2; ++side) {
            slots_[first_slot_[gate.blocks[side]] + gate.slots[side]] = id;
        }
    }
}

}  // namespace ringfall
