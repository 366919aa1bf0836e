#pragma once

#include <string_view>

#include "lab/metrics/record.hpp"

// Times as ISO 8601 writes them, in its basic or extended form and to any precision.

namespace ringfall::lab {

struct Timestamp {
    double seconds = 0;  // since 1970, or without a date since midnight; UTC unless it has a zone
    bool has_zone = false;
};

// A calendar, ordinal or week date, perhaps with a time of day; or a time of day that a "T" or a
// zone shows to be one. Digits alone are a number, and no date.
std::optional<Timestamp> read_timestamp(std::string_view text);

// Its seconds alone.
Figure parse_timestamp(std::string_view text);

// "PT1M30.5S", in seconds. Months and years have no fixed length, and no match lasts one.
Figure parse_duration(std::string_view text);

}  // namespace ringfall::lab
