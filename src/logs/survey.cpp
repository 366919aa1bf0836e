#include "logs/survey.hpp"

namespace ringfall::logs {
namespace {

void survey_value(const Value& value, ColumnSurvey& column) {
    ++column.values;
    column.flags += value.type == Value::Type::flag ? 1 : 0;
    column.integers += value.type == Value::Type::integer ? 1 : 0;
    column.texts += value.type == Value::Type::text ? 1 : 0;
    if (!value.is_number() || !std::isfinite(value.number())) return;
    column.low = std::min(column.low, value.number());
    column.high = std::max(column.high, value.number());
}

}  // namespace

std::size_t LogSurvey::table_named(std::string_view name) const {
    std::size_t index = 0;
    while (index < tables.size() && tables[index].name != name) ++index;
    return index;
}

LogSurvey survey_log(LogFile file, Columns& columns, std::size_t most_tables,
                     std::size_t most_ids) {
    LogSurvey survey;
    LogReader reader(std::move(file), columns);
    for (TickRows rows; reader.next(rows);) {
        for (const Row& row : rows.rows) {
            const std::size_t index = survey.table_named(rows.table_of(row));
            if (index == most_tables) {
                fail("{}: line {}: found more than the {} tables allowed", reader.summary().name,
                     row.line, most_tables);
            }
            if (index == survey.tables.size())
                survey.tables.push_back({std::string(rows.table_of(row))});
            TableSurvey& table = survey.tables[index];
            ++table.rows;
            table.columns.resize(columns.size());
            table.small_ids = table.small_ids && row.id_number >= 0 && row.id_number <= INT32_MAX;
            if (table.ids.size() <= most_ids) {
                std::size_t& order = table.ids[std::string(rows.id_of(row))];
                if (order == 0) order = table.ids.size();
            }
            for (const Cell& cell : rows.cells_of(row))
                survey_value(rows.value_of(row, cell), table.columns[cell.column]);
        }
    }
    for (TableSurvey& table : survey.tables) table.columns.resize(columns.size());
    survey.summary = reader.summary();
    return survey;
}

}  // namespace ringfall::logs
