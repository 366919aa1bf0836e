#include "view/report/studies/what_if_page.hpp"

#include <fmt/format.h>

#include "view/report/markup.hpp"
#include "view/report/pages.hpp"
#include "view/report/studies/agreement_tables.hpp"

namespace ringfall::report {

Page what_if_page(const lab::WhatIf& what_if) {
    const lab::WhatIfAnswer& first = what_if.answers.front();
    Page result = comparison_page(first.a, first.b, first.comparison);
    result.kind = "what-if";
    if (!what_if.metrics.empty()) {
        result.html.insert(
            0, card(Width::full, "What was asked", "B less A.",
                    table_html(named_changes_table(first.comparison, what_if.metrics))));
    }
    if (!what_if.agreement) return result;
    for (const lab::WhatIfAnswer& answer : what_if.answers)
        result.played.facts.push_back({answer.population, answer.description});
    const std::string note = fmt::format(
        "B less A, each with its 95% interval. The cards below show only the population \"{}\".",
        first.population);
    result.html.insert(0, agreement_card(*what_if.agreement, note));
    return result;
}

}  // namespace ringfall::report
