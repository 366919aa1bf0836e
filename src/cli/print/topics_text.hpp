#pragma once

#include "view/report/topics/topic_tables.hpp"

// A report's topics in a terminal.

namespace ringfall::cli {

// With its title and note above it.
void print_titled(const report::TitledTable& titled);

// The first rows of each topic's main tables.
void print_topics_briefly(const lab::Summary& summary);

void print_topic(const lab::Summary& summary, lab::Topic topic);

}  // namespace ringfall::cli
