#include "cli/print/results_text.hpp"

#include "cli/output.hpp"
#include "cli/print/topics_text.hpp"
#include "io/text.hpp"
#include "lab/studies/sweep.hpp"

namespace ringfall::cli {
namespace {

using lab::Measure;

std::size_t letters_in(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

void print_causes(const lab::Summary& summary) {
    std::vector<std::string> causes;
    for (const lab::Metric* cause : report::death_causes(summary)) {
        causes.push_back(lab::cause_in(cause->name) + " " +
                         to_text(cause->mean.value(), Measure::share));
        if (cause->mean.matches() < summary.matches)
            causes.back() += " in " + report::matches_text(cause->mean.matches(), summary.matches);
    }
    if (causes.empty()) return;
    say("");
    say("causes of death: {}", joined(causes));
}

void print_alive(const lab::AliveCurve& curve) {
    constexpr std::size_t most_columns = 12;
    const std::size_t points = curve.points().size();
    if (points == 0) return;
    report::TextTable table{{"alive, %"}, {"mean"}, {"p10"}, {"p90"}};
    for (std::size_t i = 0; i < points; i += (points - 1) / most_columns + 1) {
        const lab::AliveCurve::Point& point = curve.points()[i];
        table[0].push_back(clock_time(static_cast<Tick>(i) * curve.step(), 1));
        table[1].push_back(fmt::format("{:.0f}", 100 * *point.mean.value()));
        table[2].push_back(fmt::format("{:.0f}", 100 * point.shares.quantile(0.1)));
        table[3].push_back(fmt::format("{:.0f}", 100 * point.shares.quantile(0.9)));
    }
    print_columns(table);
}

void print_example(std::string_view title, const lab::Summary& summary,
                   const lab::ExampleMatch& match) {
    say("{:<9}{:>7}  {}", title, to_text(match.duration, Measure::seconds),
        match.seed ? summary.replay_command(*match.seed) : match.name);
}

}  // namespace

void print_columns(const report::TextTable& table) {
    std::vector<std::size_t> widths(table[0].size());
    for (const std::vector<std::string>& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], letters_in(printable(row[i])));
    }
    say("");
    for (const std::vector<std::string>& row : table) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string cell = printable(row[i]);
            const std::string padding(widths[i] - letters_in(cell), ' ');
            line += i == 0 ? cell + padding : fmt::format("  {}{}", padding, cell);
        }
        print_line(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void print_report(const lab::Summary& summary, std::optional<lab::Topic> topic) {
    constexpr std::size_t best_rows = 5;
    say("{}: {}", summary.origin.name, report::headline(summary));
    if (summary.origin.simulated) say("digest {}", to_hex(summary.digest));
    if (summary.missing.count > 0) {
        say("MISSING seeds ({}): {}", summary.missing.count, to_text(summary.missing));
    }
    if (summary.repeated.count > 0) {
        say("REPEATED seeds, counted once ({}): {}", summary.repeated.count,
            to_text(summary.repeated));
    }
    if (summary.matches == 0) return;
    if (topic) return print_topic(summary, *topic);
    print_columns(report::metrics_table(summary));
    print_causes(summary);
    print_alive(summary.alive);
    if (!summary.phases.empty()) print_columns(report::phases_table(summary));
    print_topics_briefly(summary);
    for (const auto& [trait, rates] : summary.wins) {
        if (rates.size() < 2 || !summary.has_winners()) continue;
        if (trait == "landing" && !summary.origin.places.empty()) continue;
        const std::string best =
            rates.size() > best_rows ? fmt::format(" (best of {})", rates.size()) : "";
        print_columns(
            report::wins_table(fmt::format("wins by {}{}", trait, best), rates, best_rows));
    }
    say("");
    if (summary.lengths_vary()) print_example("shortest", summary, summary.shortest.front());
    print_example("typical", summary, summary.typical());
    if (summary.lengths_vary()) print_example("longest", summary, summary.longest.front());
}

void print_heat(const lab::Heat& heat) {
    constexpr std::string_view shades = " .:-=+*#%@";
    constexpr int across = 3;  // squares to a letter, which is about twice as high as it is wide
    constexpr int down = 6;
    const auto counts = heat.merged(across, down);
    std::int64_t peak = 1;
    for (const auto& row : counts) peak = std::max(peak, std::ranges::max(row));
    const std::string border(counts[0].size(), '-');
    say("+{}+", border);
    for (const std::vector<std::int64_t>& row : counts) {
        std::string line;
        for (const std::int64_t count : row)
            line += shades[divide_up(count * (std::ssize(shades) - 1), peak)];
        say("|{}|", line);
    }
    say("+{}+", border);
}

void print_plot(const lab::Sweep& sweep, std::size_t figure) {
    constexpr std::size_t width = 50;
    lab::Bounds range{HUGE_VAL, -HUGE_VAL};
    for (const lab::SweepPoint& point : sweep.points) {
        const auto [value, low, high] = point.figures[figure];
        if (!value) continue;
        range = {std::min(range.low, low.value_or(*value)),
                 std::max(range.high, high.value_or(*value))};
    }
    if (range.low >= range.high) return;
    const auto column = [&](double value) {
        return static_cast<std::size_t>(
            (value - range.low) / (range.high - range.low) * (width - 1) + 0.001);
    };
    const std::string left = to_text(range.low, sweep.measures[figure]);
    report::TextTable table{
        {sweep.figures[figure],
         fmt::format("{}{:>{}}", left, to_text(range.high, sweep.measures[figure]),
                     width - left.size())}};
    for (const lab::SweepPoint& point : sweep.points) {
        const auto [value, low, high] = point.figures[figure];
        std::string line(width, ' ');
        if (low) std::fill(&line[column(*low)], &line[column(*high)] + 1, '-');
        if (value) line[column(*value)] = 'o';
        table.push_back({joined(point.values), line});
    }
    print_columns(table);
}

}  // namespace ringfall::cli
