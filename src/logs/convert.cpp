#include "logs/convert.hpp"

#include <algorithm>
#include <filesystem>

#include "core/decimal.hpp"
#include "engine/state/state_hash.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "replay/converted.hpp"
#include "replay/format/documents.hpp"
#include "replay/format/keyframe.hpp"
#include "replay/format/tick_block.hpp"

namespace ringfall::logs {
namespace {

// Within the limits of a replay's header.
constexpr std::size_t most_tables = 250;
constexpr std::size_t most_fields = 1023;

// A replay starts at tick 0. A log that starts no later than this keeps its numbers, and the ticks
// before it are empty.
constexpr std::int64_t latest_kept_start = 100'000;
constexpr Tick block_ticks = 600;

// SQL, into which a replay is exported, takes no notice of case.
template <class Named>
std::string unused_name(std::string name, const std::vector<Named>& taken) {
    for (std::size_t i = 0; i < taken.size(); ++i) {
        if (lower_case(taken[i].name) == lower_case(name)) return unused_name(name + '_', taken);
    }
    return name;
}

// A replay shows NAME.x, NAME.y and NAME.z as one list, so those must be in order.
bool is_later_axis(const std::string& other, const std::string& name) {
    const bool axis = name.ends_with(".x") || name.ends_with(".y");
    return axis && other.size() == name.size() && other.back() > name.back() &&
           other.starts_with(std::string_view(name).substr(0, name.size() - 1));
}

void sort_by_id(TableData& cells, std::size_t width) {
    std::vector<std::int64_t> order;  // the id above the row's index
    for (std::size_t row = 0; row * width < cells.size(); ++row)
        order.push_back(std::int64_t{cells[row * width]} << 32 | static_cast<std::int64_t>(row));
    if (std::is_sorted(order.begin(), order.end())) return;
    std::sort(order.begin(), order.end());
    const TableData unsorted = cells;
    for (std::size_t row = 0; row < order.size(); ++row)
        std::copy_n(&unsorted[(order[row] & UINT32_MAX) * width], width, &cells[row * width]);
}

class Converter {
public:
    Converter(const std::string& path, Columns& columns, const ConvertOptions& options)
        : columns_(&columns),
          survey_(survey_log(open_log(path), columns, most_tables, max_agents)) {
        const LogSummary& log = result_.summary = survey_.summary;
        const bool kept = log.first_tick >= 0 && log.first_tick <= latest_kept_start;
        result_.tick_offset = kept ? 0 : log.first_tick;
        if (log.last_tick - result_.tick_offset > max_ticks) {
            fail("{}: found ticks from {} to {}; a replay holds up to {}", path, log.first_tick,
                 log.last_tick, max_ticks);
        }
        result_.ticks = narrow(log.last_tick - result_.tick_offset);
        result_.drawing = plan_drawing(survey_, columns, options.position);
        header_.tick_rate = options.tick_rate;
        lay_out_tables();
        name_agents();
    }

    // The header lists every text, and comes first, so the keyframes wait in memory.
    void read_states() {
        LogReader reader(open_log(survey_.summary.name), *columns_);
        if (survey_.summary.first_tick > result_.tick_offset)
            add_state({.tick = result_.tick_offset});
        for (TickRows rows; reader.next(rows);) add_state(rows);
        if (reader.summary().rows != survey_.summary.rows) refuse_change();
    }

    Conversion write(const ByteSink& sink) {
        finish_header();
        ChunkWriter writer(sink);
        writer.add(ChunkKind::header, 0, 0, encode_header(header_));
        TickBlock block;
        std::size_t next = 0;
        for (Tick tick = 0; tick <= result_.ticks; ++tick) {
            if (next < ticks_.size() && ticks_[next] == tick)
                writer.add(ChunkKind::keyframe, tick, tick, keyframes_[next++]);
            block.hashes.push_back(hashes_[next - 1]);
            block.commands.add_tick({});
            block.events.add_tick({});
            if (std::ssize(block.hashes) < block_ticks && tick < result_.ticks) continue;
            writer.add(ChunkKind::ticks, tick + 1 - narrow(std::ssize(block.hashes)), tick,
                       encode_block(block, header_.schema));
            block = {};
        }
        writer.finish();
        return std::move(result_);
    }

private:
    [[noreturn]] void refuse_change() const {
        fail("{}: the file changed while it was read; convert a copy", survey_.summary.name);
    }

    // The order is "match", the log's tables, and the two that are drawn.
    void lay_out_tables() {
        std::vector<Layout>& tables = header_.schema.tables;
        tables.push_back({"match", {{"id", Unit::id}, {"tick", Unit::tick}}});
        const std::vector<Field> drawn{{"id", Unit::id},
                                       {"position.x", Unit::length},
                                       {"position.y", Unit::length},
                                       {"radius", Unit::length}};
        tables.push_back({std::string(drawn_agents_table), drawn});
        tables.back().fields[0] = {"id", Unit::label, "agent"};
        tables.push_back({std::string(drawn_marks_table), drawn});
        for (const TableSurvey& table : survey_.tables)
            tables.insert(tables.end() - 2, lay_out(table));
        first_fields_.push_back(result_.fields.size());
    }

    Layout lay_out(const TableSurvey& table) {
        Layout layout{
            unused_name(table.name.empty() ? "entities" : table.name, header_.schema.tables),
            {{"id", Unit::id}}};
        if (!table.small_ids) layout.fields[0] = {"id", Unit::label, std::string(text_labels)};
        std::vector<ColumnId> used;
        for (ColumnId column = 0; column < table.columns.size(); ++column) {
            if (table.columns[column].values == 0) continue;
            if (used.size() == most_fields) {
                fail(
                    "{}: found more than the {} fields that a table of a replay holds; --ignore "
                    "leaves some out",
                    survey_.summary.name, most_fields);
            }
            auto place = used.begin();
            while (place != used.end() &&
                   !is_later_axis(columns_->name(*place), columns_->name(column)))
                ++place;
            used.insert(place, column);
        }
        first_fields_.push_back(result_.fields.size());
        for (const ColumnId column : used) {
            result_.fields.emplace_back(
                layout.name, unused_name(columns_->name(column), layout.fields), column, table);
            layout.fields.push_back(result_.fields.back().field);
        }
        result_.tables.push_back(layout.name);
        return layout;
    }

    // An entity with a position is an agent, with a name and a colour, as long as there is room.
    void name_agents() {
        std::vector<std::string>& agents = header_.schema.labels["agent"];
        std::vector<std::string>& teams = header_.schema.labels["team"];
        for (std::size_t index = 0; index < survey_.tables.size(); ++index) {
            const TableSurvey& table = survey_.tables[index];
            const std::size_t first = agents.size();
            const bool named =
                result_.drawing.axes[index] && first + table.ids.size() <= max_agents;
            first_agents_.push_back(named ? static_cast<AgentId>(first) : none);
            if (!named) continue;
            agents.resize(first + table.ids.size());
            for (const auto& [id, order] : table.ids) {
                const std::string name = entity_name(table.name, id);
                agents[first + order - 1] = name.empty() ? "entity" : name;
            }
            const bool team_each = survey_.tables.size() == 1;
            for (std::size_t agent = first; agent < agents.size(); ++agent) {
                if (team_each || agent == first)
                    teams.push_back(team_each ? agents[agent] : result_.tables[index]);
                header_.teams.push_back(narrow(std::ssize(teams)) - 1);
            }
        }
    }

    void draw(const std::string& id, std::size_t table, Snapshot& state) {
        const std::optional<Drawing::Axes>& axes = result_.drawing.axes[table];
        const auto place =
            axes ? result_.drawing.place(values_[(*axes)[0]], values_[(*axes)[1]]) : std::nullopt;
        if (!place) return;
        const bool agent = first_agents_[table] != none;
        // A mark keeps its number for life, or the viewer would glide it to another's place.
        std::size_t& order =
            agent ? survey_.tables[table].ids[id] : marks_[fmt::format("{} {}", table, id)];
        if (order == 0 && agent) refuse_change();
        if (order == 0) order = marks_.size();
        const Length radius = std::max(result_.drawing.size.x, result_.drawing.size.y) / 150;
        TableData& cells = state[state.size() - (agent ? 2 : 1)];
        const Id drawn = (agent ? first_agents_[table] : 0) + static_cast<Id>(order - 1);
        for (const std::int32_t cell : {drawn, place->x, place->y, radius}) cells.push_back(cell);
    }

    void add_row(const TickRows& rows, const Row& row, Snapshot& state) {
        const std::size_t table = survey_.table_named(rows.table_of(row));
        if (table == survey_.tables.size()) refuse_change();
        values_.resize(columns_->size());
        for (const Cell& cell : rows.cells_of(row)) values_[cell.column] = rows.value_of(row, cell);
        const std::string id(rows.id_of(row));
        TableData& cells = state[table + 1];
        if (survey_.tables[table].small_ids) {
            cells.push_back(narrow(row.id_number));
        } else {
            cells.push_back(id.empty() ? none : labels_.index_of(id));
        }
        for (std::size_t i = first_fields_[table]; i < first_fields_[table + 1]; ++i) {
            StoredField& field = result_.fields[i];
            cells.push_back(field.store(values_[field.column], rows.tick, labels_));
        }
        draw(id, table, state);
        for (const Cell& cell : rows.cells_of(row)) values_[cell.column].type = Value::Type::absent;
    }

    void add_state(const TickRows& rows) {
        const std::vector<Layout>& tables = header_.schema.tables;
        const Tick tick = narrow(rows.tick - result_.tick_offset);
        Snapshot state(tables.size());
        state[0] = {0, tick};
        for (const Row& row : rows.rows) add_row(rows, row, state);
        for (std::size_t i = 0; i < state.size(); ++i)
            sort_by_id(state[i], tables[i].fields.size());
        ticks_.push_back(tick);
        hashes_.push_back(hash_of(state, tables));
        keyframes_.push_back(encode_keyframe(state, {}, tables));
    }

    void finish_header() {
        const Vec2 size = result_.drawing.size;
        const Length cell_size = std::max(size.x, size.y) / 100;
        header_.mode = converted_mode;
        header_.build = build_name();
        header_.scenario = parse_json_text(fmt::format(
            R"({{"mode": "{}", "first_tick": {}, "map": {{"size": {}, "cell_size": {}}}}})",
            converted_mode, survey_.summary.first_tick, to_text(size), to_decimal(cell_size)));
        header_.map_hash = hash_of(flat_layers(size, cell_size));
        header_.schema.length_unit = "";
        header_.schema.labels[std::string(text_labels)] = labels_.texts();
    }

    Columns* columns_;
    LogSurvey survey_;
    Conversion result_;
    Header header_;
    std::vector<std::size_t> first_fields_;  // by table, and then the end of the last
    std::vector<AgentId> first_agents_;      // by table; none if its entities are not agents
    std::map<std::string, std::size_t> marks_;
    TextLabels labels_;
    std::vector<Value> values_;  // of the row in hand, by column

    // For each tick that has a state.
    std::vector<Tick> ticks_;
    std::vector<Hash> hashes_;
    std::vector<std::string> keyframes_;
};

}  // namespace

Conversion convert_log(const std::string& path, Columns& columns, const ConvertOptions& options,
                       const ByteSink& sink) {
    std::error_code unknown;
    if (std::filesystem::is_other(path, unknown))
        fail("{}: found a pipe or a device; the log is read twice, so save it to a file", path);
    Converter converter(path, columns, options);
    converter.read_states();
    return converter.write(sink);
}

}  // namespace ringfall::logs
