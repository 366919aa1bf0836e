#pragma once

#include "cli/arguments.hpp"
#include "cli/options/expect_option.hpp"
#include "cli/options/output_option.hpp"
#include "engine/scenario/scenario.hpp"
#include "io/json.hpp"
#include "lab/metrics/csv.hpp"
#include "lab/run/workers.hpp"

namespace ringfall::cli {

// --step and --window, for every command that summarises matches.
struct SummaryFlags {
    std::optional<int> step;
    std::optional<std::string> window;

    void declare(Arguments& arguments);
    lab::SummaryOptions options() const;
};

// --topic, which narrows the text to one question.
struct TopicOption {
    std::string name;

    void declare(Arguments& arguments);
    std::optional<lab::Topic> chosen() const;
};

// What batch, report and import make of their matches: text or JSON, CSV, a page and a verdict.
class Reporting {
public:
    void declare(Arguments& arguments);
    lab::SummaryOptions options() const { return flags_.options(); }

    // Puts a command's own figures into the JSON result. Name them before prepare(), as null.
    void add(const std::string& key, Json figures) { added_[key] = std::move(figures); }

    void open_page_with(std::string html) { first_cards_ = std::move(html); }

    // Checks all options. The result is to be shown every match, in order.
    lab::Sink prepare(const lab::Origin& origin, std::vector<std::string> files);

    // Whether any of these options was given.
    bool wanted() const;

    // Without a scenario, the page rebuilds it from the summary's origin.
    Exit conclude(const lab::Summary& summary, bool json, const Scenario* scenario = nullptr,
                  const lab::Summary* beside = nullptr);

private:
    Json outline_of(const lab::Origin& origin) const;
    Json result_of(const lab::Summary& summary, const lab::Summary* beside) const;

    Json added_ = Json::object();
    std::string first_cards_;
    SummaryFlags flags_;
    ExpectOption gate_;
    TopicOption topic_;
    OutputOption html_;
    OutputOption summary_csv_;
    std::optional<std::string> csv_path_;
    std::optional<lab::MatchCsv> csv_;
    std::optional<std::string> curve_source_;
    std::vector<double> curve_;
};

}  // namespace ringfall::cli
