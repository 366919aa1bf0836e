#pragma once

namespace ringfall {

struct Cell {
    int column = 0;
    int row = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

}  // namespace ringfall
