#pragma once

#include "netsim/catalogue.hpp"

namespace ringfall::net {

// The text exposition format, in Prometheus's base units: seconds, metres and bytes.
struct Exposition {
    std::string prefix;  // of every name
    std::string text;
    std::string family;

    void begin(std::string_view name, std::string_view type, std::string_view help);

    // A sample of the last family begun. `rest` is a suffix or labels.
    void add(std::optional<double> value, std::string_view rest = "");
};

// As a summary.
void expose(Exposition& out, const Spread& spread, const Histogram& histogram);

std::string prometheus_text(const Figures& figures);

}  // namespace ringfall::net
