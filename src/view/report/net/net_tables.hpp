#pragma once

#include "view/report/tables.hpp"

namespace ringfall::net {
struct Figures;
}

// The network model's figures in words, for the terminal and for its page alike.

namespace ringfall::report {

// "200 clients for 21:07, seed 1: 100 ms round trip, 5 ms jitter, 0% loss".
std::string net_headline(const net::Figures& figures);

TextTable traffic_table(const net::Figures& figures);
TextTable spreads_table(const net::Figures& figures);
TextTable counters_table(const net::Figures& figures);
TextTable cheats_table(const net::Figures& figures);

// The first `limit`.
TextTable rooms_table(const net::Figures& figures, std::size_t limit);

}  // namespace ringfall::report
