#include "modes/cells/index/shortlist.hpp"

namespace ringfall::cells {

// Quickselect, since the deterministic layers leave no order to the standard library.
Shortlist::Ranked Shortlist::trim(std::size_t most) {
    for (std::size_t low = 0, high = ranked_.size() - 1; low < high;) {
        std::swap(ranked_[(low + high) / 2], ranked_[high]);
        const std::int64_t pivot = ranked_[high].rank();
        std::size_t place = low;
        for (std::size_t i = low; i < high; ++i) {
            const bool is_before = ranked_[i].rank() < pivot;
            std::swap(ranked_[i], ranked_[place]);
            place += is_before ? 1 : 0;
        }
        std::swap(ranked_[place], ranked_[high]);
        if (place == most - 1) break;
        if (place < most) {
            low = place + 1;
        } else {
            high = place - 1;
        }
    }
    ranked_.resize(most);
    return ranked_.back();
}

}  // namespace ringfall::cells
