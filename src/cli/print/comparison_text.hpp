#pragma once

#include "lab/studies/agreement.hpp"
#include "lab/studies/compare.hpp"

namespace ringfall::cli {

// With `only`, its table has just those metrics.
void print_comparison(const lab::Summary& a, const lab::Summary& b,
                      const lab::Comparison& comparison, std::optional<lab::Topic> topic = {},
                      std::span<const std::string> only = {});

void print_agreement(const lab::Agreement& agreement);

}  // namespace ringfall::cli
