#include "cli/print/comparison_text.hpp"

#include "cli/output.hpp"
#include "cli/print/results_text.hpp"
#include "view/report/played.hpp"
#include "view/report/studies/agreement_tables.hpp"

namespace ringfall::cli {
namespace {

void print_differences(const report::TextTable& table) {
    if (table.size() > 1) say("");
    for (std::size_t i = 1; i < table.size(); ++i)
        say("{} is {} in A and {} in B", table[i][0], table[i][1], table[i][2]);
}

}  // namespace

void print_comparison(const lab::Summary& a, const lab::Summary& b,
                      const lab::Comparison& comparison, std::optional<lab::Topic> topic,
                      std::span<const std::string> only) {
    say("A  {}: {}", a.origin.name, report::headline(a));
    say("B  {}: {}", b.origin.name, report::headline(b));
    print_differences(report::differences_table(a.origin, b.origin));
    print_columns(only.empty() ? report::changes_table(comparison, topic)
                               : report::named_changes_table(comparison, only));
    say("");
    say("{}. \"Significant\" allows for testing all metrics at once.",
        report::pairing_text(comparison));
    if (!topic && only.empty())
        say("Guns, places and players are listed only where they changed significantly.");
    if (comparison.alive_gap) {
        say("The alive curves are at most {:.1f} points apart.", *comparison.alive_gap * 100);
    }
    if (comparison.changed.count > 0) {
        say("Hashes changed for {} of {} shared seeds: {}", comparison.changed.count,
            comparison.shared_seeds, to_text(comparison.changed));
    } else if (comparison.shared_seeds > 0) {
        say("No hash changed.");
    }
}

void print_agreement(const lab::Agreement& agreement) {
    if (!agreement.findings.empty()) print_columns(report::agreement_table(agreement));
    say("");
    print_line(report::agreement_headline(agreement));
    for (const std::string& note : report::agreement_notes(agreement)) print_line(note);
}

}  // namespace ringfall::cli
