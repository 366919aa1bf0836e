#include "cli/print/topics_text.hpp"

#include "cli/output.hpp"
#include "cli/print/results_text.hpp"

namespace ringfall::cli {
namespace {

void print_wrapped(std::string_view text) {
    constexpr std::size_t width = 100;
    while (text.size() > width && text.rfind(' ', width) != std::string_view::npos) {
        const std::size_t space = text.rfind(' ', width);
        say("{}", text.substr(0, space));
        text.remove_prefix(space + 1);
    }
    say("{}", text);
}

std::string_view what_a_topic_needs(lab::Topic topic) {
    switch (topic) {
        case lab::Topic::guns: return "a scenario with weapons, or deaths that name them";
        case lab::Topic::places: return "a scenario or a map with places, or telemetry";
        case lab::Topic::fights: return "a mode with hits, or telemetry";
        default: return "simulated matches";
    }
}

}  // namespace

void print_titled(const report::TitledTable& titled) {
    say("");
    print_wrapped(titled.title + ". " + titled.note);
    print_columns(titled.table);
}

void print_topics_briefly(const lab::Summary& summary) {
    for (const lab::Topic topic : {lab::Topic::guns, lab::Topic::places, lab::Topic::players}) {
        // A reader looks for their own bot or gun, however badly it does.
        const std::size_t most_rows = topic == lab::Topic::places ? 6 : 30;
        for (report::TitledTable& titled : report::topic_tables(summary, topic)) {
            if (!titled.is_brief) continue;
            const std::size_t rows = titled.table.size() - 1;
            titled.table.resize(std::min(rows, most_rows) + 1);
            print_columns(titled.table);
            if (rows <= most_rows) continue;
            say("and {} more: --topic {}", rows - most_rows,
                lab::topic_names[static_cast<int>(topic)]);
        }
    }
}

void print_topic(const lab::Summary& summary, lab::Topic topic) {
    const std::vector<report::TitledTable> tables = report::topic_tables(summary, topic);
    for (const report::TitledTable& titled : tables) print_titled(titled);
    if (!tables.empty()) return;
    say("");
    print_wrapped(
        fmt::format("The {} of these matches are unknown. They need {}, and a store of "
                    "release 1.0 does not have them.",
                    lab::topic_names[static_cast<int>(topic)], what_a_topic_needs(topic)));
}

}  // namespace ringfall::cli
