#include "cli/options/report_options.hpp"

#include "cli/output.hpp"
#include "cli/print/results_text.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/studies/targets.hpp"
#include "scenario/game.hpp"
#include "view/report/pages.hpp"

namespace ringfall::cli {
namespace {

lab::Figure gap_to(const lab::Summary& summary, std::span<const double> curve) {
    if (summary.alive.points().empty()) return std::nullopt;
    return lab::largest_gap(summary.alive.means(), curve);
}

}  // namespace

void SummaryFlags::declare(Arguments& arguments) {
    arguments.number("--step", step, 1, 86'400,
                     "Seconds between points of the alive curve; 60 if absent");
    arguments.option("--window", window,
                     "LOW..HIGH in seconds; adds the figure in_window, the share of matches that "
                     "end then without a timeout");
}

lab::SummaryOptions SummaryFlags::options() const {
    lab::SummaryOptions chosen;
    if (step) chosen.step = *step;
    if (window) chosen.window = lab::parse_bounds(*window);
    if (window && !chosen.window) {
        fail("--window: found \"{}\"; allowed: a rising range of seconds, such as 1200..1500",
             *window);
    }
    return chosen;
}

void TopicOption::declare(Arguments& arguments) {
    arguments.choice("--topic", name, as_labels(lab::topic_names),
                     "Print only the figures on this topic, in full");
}

std::optional<lab::Topic> TopicOption::chosen() const {
    const auto* found = std::ranges::find(lab::topic_names, name);
    if (found == lab::topic_names.end()) return std::nullopt;
    return static_cast<lab::Topic>(found - lab::topic_names.begin());
}

void Reporting::declare(Arguments& arguments) {
    topic_.declare(arguments);
    arguments.option("--html", html_.path, "Write a self-contained page with charts");
    arguments.option("--csv", csv_path_, "Write one row for each match");
    arguments.option("--summary-csv", summary_csv_.path,
                     "Write one row for each figure, with its interval");
    flags_.declare(arguments);
    arguments.option("--curve", curve_source_,
                     "An alive curve to compare with: a store, or FILE[#KEY.KEY] with a JSON list "
                     "of shares; adds the figure alive_gap, the largest gap to it");
    gate_.declare(arguments);
}

bool Reporting::wanted() const {
    return html_ || csv_path_ || summary_csv_ || topic_.chosen() || flags_.step || flags_.window ||
           curve_source_ || gate_.wanted();
}

lab::Sink Reporting::prepare(const lab::Origin& origin, std::vector<std::string> files) {
    if (curve_source_) {
        curve_ = lab::load_curve(*curve_source_, options().step);
        files.push_back(*curve_source_);
    }
    gate_.prepare(outline_of(origin));
    html_.open(files);
    if (html_) files.push_back(*html_.path);
    summary_csv_.open(files);
    if (summary_csv_) files.push_back(*summary_csv_.path);
    if (!csv_path_) return {};
    refuse_overwriting(*csv_path_, files);
    csv_.emplace(*csv_path_, origin);
    return [this](const lab::MatchRecord& match) { csv_->add(match); };
}

// A result with every key that is known before any match, so that a slip costs no batch.
Json Reporting::outline_of(const lab::Origin& origin) const {
    const lab::Summary blank(origin, options());
    Json outline = result_of(blank, nullptr);
    outline["beside"] = nullptr;
    for (const auto& [key, part] : outline.items()) {
        if (key != "weapons" && key != "places") part = nullptr;
    }
    for (const lab::Metric& metric : blank.metrics) {
        if (!outline.contains(metric.name)) {
            outline["death_causes"][lab::cause_in(metric.name)] = nullptr;
            continue;
        }
        for (const char* key :
             {"mean", "low", "high", "p10", "p50", "p90", "min", "max", "matches"})
            outline[metric.name][key] = nullptr;
    }
    return outline;
}

Json Reporting::result_of(const lab::Summary& summary, const lab::Summary* beside) const {
    Json result = summary_json(summary);
    result.update(added_);
    if (curve_source_) result["alive_gap"] = lab::figure_json(gap_to(summary, curve_));
    if (beside != nullptr) result["beside"] = summary_json(*beside);
    return result;
}

Exit Reporting::conclude(const lab::Summary& summary, bool json, const Scenario* scenario,
                         const lab::Summary* beside) {
    if (summary.matches == 0) warn("there is no match to report on");
    if (csv_) csv_->finish();
    if (summary_csv_) summary_csv_.write(summary_csv(summary));
    if (html_) {
        const GamePtr game = scenario == nullptr ? rebuild_game(summary.origin) : nullptr;
        report::Page page = report::report_page(summary, game ? &game->scenario : scenario, beside,
                                                {curve_source_.value_or(""), curve_});
        page.html.insert(0, first_cards_);
        html_.write(page);
    }
    if (!json) {
        print_report(summary, topic_.chosen());
        if (curve_source_) {
            say("largest gap to the given alive curve: {}",
                to_text(gap_to(summary, curve_), lab::Measure::share));
        }
        if (beside != nullptr) {
            say("");
            print_report(*beside, topic_.chosen());
        }
    }
    return gate_.conclude(result_of(summary, beside), json);
}

}  // namespace ringfall::cli
