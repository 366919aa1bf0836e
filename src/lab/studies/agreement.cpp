#include "lab/studies/agreement.hpp"

#include <algorithm>

#include "lab/metrics/summary_json.hpp"

namespace ringfall::lab {
namespace {

bool lie_apart(const Estimate& a, const Estimate& b) {
    return a.low && b.low && (*a.high < *b.low || *b.high < *a.low);
}

Json finding_json(const Finding& finding, std::span<const std::string> populations) {
    Json json{{"verdict", name_of(finding.verdict())}, {"sizes_differ", finding.sizes_differ()}};
    for (std::size_t i = 0; i < populations.size(); ++i) {
        const Estimate& change = finding.changes[i];
        json["changes"][populations[i]] = {{"delta", figure_json(change.value)},
                                           {"low", figure_json(change.low)},
                                           {"high", figure_json(change.high)}};
    }
    return json;
}

}  // namespace

int direction_of(const Estimate& change) {
    if (!change.low) return 0;
    return static_cast<int>(*change.low > 0) - static_cast<int>(*change.high < 0);
}

Verdict Finding::verdict() const {
    bool same_direction = true;
    for (const Estimate& a : changes) {
        for (const Estimate& b : changes) {
            if (direction_of(a) == direction_of(b)) continue;
            if (lie_apart(a, b)) return Verdict::disagree;
            same_direction = false;
        }
    }
    const bool untested = std::ranges::any_of(
        changes, [](const Estimate& change) { return !change.low && change.value != 0.0; });
    if (!same_direction || untested) return Verdict::unsure;
    return direction_of(changes.front()) == 0 ? Verdict::no_change : Verdict::agree;
}

bool Finding::sizes_differ() const {
    return std::ranges::any_of(changes, [&](const Estimate& a) {
        return std::ranges::any_of(changes, [&](const Estimate& b) { return lie_apart(a, b); });
    });
}

Verdict Agreement::verdict() const {
    Verdict overall = Verdict::no_change;
    for (const Finding& finding : findings) overall = std::max(overall, finding.verdict());
    return overall;
}

std::string_view name_of(Verdict verdict) {
    return verdict_names[static_cast<int>(verdict)];
}

Json agreement_json(const Agreement& agreement) {
    const Verdict verdict = agreement.verdict();
    Json json{{"populations", agreement.populations},
              {"verdict", name_of(verdict)},
              {"agree", verdict == Verdict::agree || verdict == Verdict::no_change},
              {"figures", Json::object()}};
    for (const Finding& finding : agreement.findings) {
        Json& figure = json["figures"][finding.figure];
        (finding.where.empty() ? figure : figure[finding.where]) =
            finding_json(finding, agreement.populations);
    }
    return json;
}

}  // namespace ringfall::lab
