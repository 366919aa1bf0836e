#include "logs/stored_field.hpp"

namespace ringfall::logs {
namespace {

// Within what a replay's header may hold.
constexpr std::size_t max_texts = 1'500'000;

Unit unit_for(const ColumnSurvey& column, std::int64_t rows) {
    const bool always = column.values == rows;
    if (column.flags == rows) return Unit::flag;
    if (column.texts > 0 || column.flags > 0 || !column.has_finite_numbers()) return Unit::label;
    const double largest = std::max(-column.low, column.high);
    if (column.low < INT32_MIN || column.high > INT32_MAX) return Unit::label;
    if (column.integers < column.values)
        return largest * one <= INT32_MAX ? Unit::decimal : Unit::count;
    return !always && column.low >= 0 ? Unit::id : Unit::count;
}

}  // namespace

std::int32_t TextLabels::index_of(const std::string& text) {
    std::size_t& place = places_[text];  // from 1
    if (place == 0) {
        if (texts_.size() == max_texts) {
            fail(
                "found more than the {} different texts that a replay holds; --ignore leaves out a "
                "field, such as a hash",
                max_texts);
        }
        texts_.push_back(text);
        place = texts_.size();
    }
    return static_cast<std::int32_t>(place - 1);
}

StoredField::StoredField(std::string table_name, const std::string& name, ColumnId from,
                         const TableSurvey& survey)
    : table(std::move(table_name)),
      field{name, unit_for(survey.columns[from], survey.rows)},
      column(from) {
    if (field.unit != Unit::label) return;
    field.labels = text_labels;
    const ColumnSurvey& found = survey.columns[from];
    numbers_as_text = found.values > found.texts + found.flags;
}

std::int32_t StoredField::store(const Value& value, std::int64_t tick, TextLabels& labels) {
    const bool absent = value.type == Value::Type::absent;
    if (field.unit == Unit::label) return absent ? none : labels.index_of(value.text);
    if (field.unit == Unit::id && absent) return none;
    const double number = value.number();
    if (absent || !std::isfinite(number)) {
        if (zeroed++ == 0) first_zeroed_tick = tick;
        return 0;
    }
    const double steps = field.unit == Unit::decimal ? one : 1;
    const std::int32_t stored = narrow(std::llround(number * steps));
    if (stored / steps != number || std::signbit(number) != (stored < 0)) {
        ++rounded;
        largest_error = std::max(largest_error, std::abs(stored / steps - number));
    }
    return stored;
}

}  // namespace ringfall::logs
