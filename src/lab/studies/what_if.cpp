#include "lab/studies/what_if.hpp"

#include "core/decimal.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "io/warnings.hpp"
#include "lab/metrics/csv.hpp"
#include "lab/run/variations.hpp"
#include "lab/studies/compare_json.hpp"
#include "play/populations.hpp"

namespace ringfall::lab {
namespace {

const Change* change_named(const WhatIfAnswer& answer, const std::string& name) {
    const std::vector<Change>& changes = answer.comparison.changes;
    const auto found = std::ranges::find(changes, name, &Change::name);
    return found == changes.end() ? nullptr : &*found;
}

// What a comparison may list, as far as that is known before any match.
void add_possible_metrics(const Summary& blank, std::vector<std::string>& names) {
    const auto add = [&names](const Metric& metric) {
        for (const char* suffix : {"", ".p10", ".p50", ".p90"})
            names.push_back(metric.name + suffix);
    };
    for (const Metric& metric : blank.metrics) add(metric);
    for (const auto& entry : blank.breakdowns) add(entry.second);
    for (const IdealKill& kill : blank.origin.ideal_kills) names.push_back(path_of(kill));
}

// How many points a curve has, as "alive_at_600" is one, is known only afterwards.
void require_possible_metrics(const WhatIf& what_if, std::span<const std::string> possible) {
    for (const std::string& name : what_if.metrics) {
        const bool of_curve = parse_unsigned(name.substr(name.rfind('_') + 1)).has_value();
        if (of_curve || std::ranges::count(possible, name) > 0) continue;
        fail(
            "--metric: found \"{}\"{}; allowed: a name that compare --json lists under metrics, or "
            "a metric's p10, p50 or p90",
            name, did_you_mean(name, possible));
    }
}

void warn_of_absent_metrics(const WhatIf& what_if) {
    for (const std::string& name : what_if.metrics) {
        const auto lacks = [&](const WhatIfAnswer& answer) {
            return change_named(answer, name) == nullptr;
        };
        if (std::ranges::all_of(what_if.answers, lacks))
            warn(fmt::format("no match has the figure {}", name));
    }
}

// Of a curve's points, which move together, only the one that moves most.
std::vector<std::string> significant_metrics(const WhatIf& what_if) {
    std::vector<std::string> names;
    std::map<std::string_view, const Change*> strongest;
    const auto size = [](const Change& change) { return std::abs(*change.difference.delta.value); };
    for (const WhatIfAnswer& answer : what_if.answers) {
        for (const Change& change : answer.comparison.changes) {
            if (!change.significant || std::ranges::count(names, change.name) > 0) continue;
            if (change.is_fine_detail() ||
                (what_if.topic && !is_about(change.name, *what_if.topic)))
                continue;
            if (!change.time) {
                names.push_back(change.name);
            } else if (const Change*& point = strongest[change.curve];
                       point == nullptr || size(change) > size(*point)) {
                point = &change;
            }
        }
    }
    for (const auto& point : strongest) names.push_back(point.second->name);
    return names;
}

Agreement agreement_of(const WhatIf& what_if) {
    Agreement agreement{what_if.populations};
    for (const std::string& name :
         what_if.metrics.empty() ? significant_metrics(what_if) : what_if.metrics) {
        Finding& finding = agreement.findings.emplace_back(Finding{name});
        for (const WhatIfAnswer& answer : what_if.answers) {
            const Change* change = change_named(answer, name);
            finding.changes.push_back(change != nullptr ? change->difference.delta : Estimate());
            if (change != nullptr) finding.measure = change->measure;
        }
    }
    return agreement;
}

WhatIfAnswer answer_under(const std::string& population, const WhatIf& what_if, Variations& a,
                          Variations& b, const Workers& workers) {
    const std::vector assignments{population_override(population)};
    const auto play = [&](Variations& side, const std::string& letter, Sample& sample) {
        const auto each = [&sample](const MatchRecord& match) { sample.add(match); };
        std::optional<std::filesystem::path> store;
        if (what_if.store_folder) {
            const bool own = population == own_population;
            store = *what_if.store_folder / store_name(own ? letter : letter + "-" + population);
        }
        return side.play(assignments, what_if.seeds, workers, what_if.options, each, store);
    };
    Sample sample_a(what_if.options, what_if.metrics);
    Sample sample_b(what_if.options, what_if.metrics);
    WhatIfAnswer answer{population, load_population(population).description, play(a, "a", sample_a),
                        play(b, "b", sample_b), compare(sample_a, sample_b)};
    add_ideal_changes(answer.comparison, answer.a.origin, answer.b.origin);
    return answer;
}

void warn_of_equal_answers(const WhatIf& what_if) {
    const WhatIfAnswer& first = what_if.answers.front();
    if (first.a.digest == first.b.digest)
        warn("A and B played the very same matches: the change touches nothing that happened");
    for (const WhatIfAnswer& answer : std::span(what_if.answers).subspan(1)) {
        if (answer.a.digest == first.a.digest)
            warn_of_same_matches(answer.population, first.population);
    }
}

std::string_view verdict_on(const WhatIf& what_if, const std::string& metric) {
    const std::vector<Finding>& findings = what_if.agreement->findings;
    const auto found = std::ranges::find(findings, metric, &Finding::figure);
    return found == findings.end() ? "" : name_of(found->verdict());
}

}  // namespace

void run_what_if(WhatIf& what_if, Variations& a, Variations& b, const Workers& workers) {
    std::vector<std::string> possible;
    for (const std::string& population : what_if.populations) {
        for (Variations* side : {&a, &b})
            add_possible_metrics(
                side->blank(std::vector{population_override(population)}, what_if.options),
                possible);
    }
    require_possible_metrics(what_if, possible);
    if (what_if.store_folder) make_folder(*what_if.store_folder);
    for (const std::string& population : what_if.populations)
        what_if.answers.push_back(answer_under(population, what_if, a, b, workers));
    warn_of_absent_metrics(what_if);
    warn_of_equal_answers(what_if);
    if (what_if.answers.size() > 1) what_if.agreement = agreement_of(what_if);
}

Json what_if_json(const WhatIf& what_if) {
    const WhatIfAnswer& first = what_if.answers.front();
    Json json{
        {"a", first.a.origin.name}, {"b", first.b.origin.name}, {"seeds", to_text(what_if.seeds)}};
    json.update(comparison_json(first.comparison));
    if (!what_if.agreement) return json;
    json["agreement"] = agreement_json(*what_if.agreement);
    for (const WhatIfAnswer& answer : what_if.answers) {
        Json& own = json["populations"][answer.population];
        own["description"] = answer.description;
        own.update(comparison_json(answer.comparison));
    }
    return json;
}

std::string what_if_csv(const WhatIf& what_if) {
    std::string text = fmt::format("population,{}", change_columns);
    text += what_if.agreement ? ",verdict\r\n" : "\r\n";
    for (const WhatIfAnswer& answer : what_if.answers) {
        for (const Change& change : answer.comparison.changes) {
            text += csv_text(answer.population) + "," + change_cells(change);
            if (what_if.agreement) text += fmt::format(",{}", verdict_on(what_if, change.name));
            text += "\r\n";
        }
    }
    return text;
}

}  // namespace ringfall::lab
