#include "view/report/studies/agreement_tables.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/text.hpp"
#include "lab/studies/sweep.hpp"
#include "view/report/markup.hpp"

namespace ringfall::report {
namespace {

using lab::Verdict;

std::string margin_text(const lab::Estimate& change, lab::Measure measure) {
    if (!change.value) return "unknown";
    std::string text = change_text(change.value, measure);
    if (!change.low || change.high == change.low) return text;
    // That of a quantile, or of a share near its end, is longer on one side.
    const double lean = (*change.high - *change.value) - (*change.value - *change.low);
    if (std::abs(lean) > 1e-6 * (*change.high - *change.low)) {
        return fmt::format("{} ({} to {})", text, change_text(change.low, measure),
                           change_text(change.high, measure));
    }
    return text + " +-" + change_text((*change.high - *change.low) / 2, measure).substr(1);
}

std::string verdict_text(const lab::Finding& finding) {
    if (finding.verdict() == Verdict::agree && finding.sizes_differ()) return "agree in direction";
    return finding.verdict() == Verdict::disagree ? "DISAGREE"
                                                  : std::string(name_of(finding.verdict()));
}

std::ptrdiff_t count_of(const lab::Agreement& agreement, Verdict verdict) {
    return std::ranges::count(agreement.findings, verdict, &lab::Finding::verdict);
}

}  // namespace

TextTable agreement_table(const lab::Agreement& agreement) {
    TextTable table{{"change"}};
    table[0].insert(table[0].end(), agreement.populations.begin(), agreement.populations.end());
    table[0].emplace_back("verdict");
    for (const lab::Finding& finding : agreement.findings) {
        table.push_back({finding.figure + (finding.where.empty() ? "" : " at " + finding.where)});
        for (const lab::Estimate& change : finding.changes)
            table.back().push_back(margin_text(change, finding.measure));
        table.back().push_back(verdict_text(finding));
    }
    return table;
}

std::string agreement_headline(const lab::Agreement& agreement) {
    const std::size_t populations = agreement.populations.size();
    if (agreement.verdict() == Verdict::no_change)
        return fmt::format("None of the {} populations shows a clear change.", populations);
    std::vector<std::string> parts;
    for (const auto& [verdict, words] :
         {std::pair(Verdict::agree, "agree on"), std::pair(Verdict::disagree, "disagree on"),
          std::pair(Verdict::unsure, "are unsure of"),
          std::pair(Verdict::no_change, "see no change in")}) {
        const std::ptrdiff_t count = count_of(agreement, verdict);
        if (count > 0) parts.push_back(fmt::format("{} {}", words, count));
    }
    if (parts.size() > 1) parts.back().insert(0, "and ");
    return fmt::format("Of {} figure{}, the {} populations {}.", agreement.findings.size(),
                       agreement.findings.size() == 1 ? "" : "s", populations, joined(parts));
}

std::vector<std::string> agreement_notes(const lab::Agreement& agreement) {
    std::vector<std::string> notes;
    if (count_of(agreement, Verdict::agree) > 0)
        notes.emplace_back("Agree: every population sees a change in the same direction.");
    if (count_of(agreement, Verdict::disagree) > 0) {
        notes.emplace_back(
            "Disagree: one sees a change that another rules out, so it depends on who plays.");
    }
    if (count_of(agreement, Verdict::unsure) > 0)
        notes.emplace_back("Unsure: some see a change, and the others need more seeds to tell.");
    if (count_of(agreement, Verdict::no_change) > 0)
        notes.emplace_back("No change: every interval holds zero, so any change is within them.");
    return notes;
}

std::string baseline_text(const lab::Sweep& sweep) {
    std::vector<std::string> first;
    for (const lab::Axis& axis : std::span(sweep.axes).first(sweep.axes.size() - 1))
        first.push_back(axis.path + "=" + axis.values[0]);
    return fmt::format("Changes from {}, each with its 95% interval.", joined(first));
}

std::string agreement_card(const lab::Agreement& agreement, std::string_view note) {
    std::string html = paragraph(agreement_headline(agreement), "");
    if (!agreement.findings.empty()) {
        html += table_html(agreement_table(agreement), [&](std::size_t row) {
            return agreement.findings[row].verdict() == Verdict::disagree;
        });
    }
    for (const std::string& line : agreement_notes(agreement)) html += paragraph(line);
    return card(Width::full, "Do the populations agree?", note, html);
}

}  // namespace ringfall::report
