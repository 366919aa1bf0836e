#pragma once

#include <cstdint>
#include <string_view>

// A mode's own figures, as plain data. They name events, tables and fields as the Schema does.

namespace ringfall {

// The number of events of one kind or, if a field is named, of those where it has this label.
struct Tally {
    std::string_view name;
    std::string_view event;
    std::string_view field;
    std::string_view label;
};

enum class Fold {
    sum,
    mean,
    largest,
    smallest,
    share,  // of all rows, those whose value is in the range
};

// One field of a table at the end of a match, folded over the rows. The field's unit is the
// figure's, with ticks as seconds. Without a row, only a sum is known.
struct Gauge {
    std::string_view name;
    Fold fold = Fold::sum;
    std::string_view table;
    std::string_view field;
    std::int32_t low = 0;  // other values are left out, and so by default is `none`
    std::int32_t high = INT32_MAX;
    // For a table whose ids are agents: one figure NAME_of_BOT for each bot, instead of one for
    // all.
    bool by_bot = false;
};

}  // namespace ringfall
