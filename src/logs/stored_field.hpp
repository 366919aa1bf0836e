#pragma once

#include "engine/state/schema.hpp"
#include "logs/survey.hpp"

namespace ringfall::logs {

// A replay holds a text as its place in the list of labels with this name.
inline constexpr std::string_view text_labels = "text";

class TextLabels {
public:
    std::int32_t index_of(const std::string& text);
    const std::vector<std::string>& texts() const { return texts_; }

private:
    std::map<std::string, std::size_t> places_;
    std::vector<std::string> texts_;
};

// A log's field as the 32 bits that a replay has for it, with a count of what that loses.
struct StoredField {
    StoredField(std::string table_name, const std::string& name, ColumnId from,
                const TableSurvey& survey);

    std::int32_t store(const Value& value, std::int64_t tick, TextLabels& labels);

    std::string table;
    Field field;
    ColumnId column;
    bool numbers_as_text = false;  // they would not fit, or are mixed with texts

    std::int64_t rounded = 0;
    double largest_error = 0;
    std::int64_t zeroed = 0;  // NaN, infinite or absent
    std::int64_t first_zeroed_tick = 0;
};

}  // namespace ringfall::logs
