#include "export/export.hpp"

#include <algorithm>
#include <fstream>

#include "export/replay_sheets.hpp"
#include "export/sheet_database.hpp"
#include "export/store_sheets.hpp"
#include "io/csv.hpp"
#include "io/file_guard.hpp"
#include "io/output_file.hpp"
#include "io/temporary_folder.hpp"
#include "io/text.hpp"
#include "lab/store/reader.hpp"

namespace ringfall {
namespace {

std::string csv_line(const SheetRow& row) {
    std::string line;
    for (const Json& value : row) {
        if (&value != row.data()) line += ',';
        if (value.is_null()) continue;
        line += value.is_string() ? csv_text(value.get<std::string>()) : to_line(value);
    }
    return line + "\r\n";
}

std::string json_line(const Sheet& sheet, const SheetRow& row) {
    Json object = Json::object();
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (!row[i].is_null()) object[sheet.columns[i]] = row[i];
    }
    return to_line(object) + '\n';
}

std::optional<std::string> write_input(const std::string& file, Seconds step,
                                       const SheetSink& open) {
    if (lab::is_store(file)) {
        write_store_sheets(file, open);
        return std::nullopt;
    }
    const Replay replay = read_replay(file);
    return write_replay_sheets(replay, std::max(to_ticks(step, replay.header().tick_rate), 1),
                               open);
}

// Replays of other modes or releases have other columns.
std::map<std::string, Sheet> merged_sheets(const ExportRequest& request) {
    std::map<std::string, Sheet> merged;
    for (const std::string& file : request.inputs) {
        write_input(file, request.step, [&](const Sheet& sheet) -> RowSink {
            Sheet& all =
                merged.try_emplace(sheet.name, Sheet{.name = sheet.name, .main = sheet.main})
                    .first->second;
            for (const std::string& column : sheet.columns) column_for(all, column);
            return {};
        });
    }
    return merged;
}

std::vector<std::string> write_inputs(const ExportRequest& request, const SheetSink& open) {
    std::vector<std::string> warnings;
    if (request.inputs.size() == 1) {  // which may be a pipe, and is read only once
        if (const auto warning = write_input(request.inputs[0], request.step, open))
            warnings.push_back(*warning);
        return warnings;
    }
    std::map<std::string, Sheet> merged = merged_sheets(request);
    std::map<std::string, RowSink> sinks;
    for (auto& [name, sheet] : merged) {
        column_for(sheet, "file");
        sinks[name] = open(sheet);
    }
    for (const std::string& file : request.inputs) {
        const auto spread = [&](const Sheet& sheet) -> RowSink {
            const RowSink& sink = sinks[sheet.name];
            if (!sink) return {};
            Sheet& all = merged[sheet.name];
            std::vector<std::size_t> places;
            places.reserve(sheet.columns.size());
            for (const std::string& column : sheet.columns)
                places.push_back(column_for(all, column));
            SheetRow blank(all.columns.size());
            blank[column_for(all, "file")] = file;
            return [&sink, places, blank](const SheetRow& row) {
                SheetRow wide = blank;
                for (std::size_t i = 0; i < row.size(); ++i) wide[places[i]] = row[i];
                sink(wide);
            };
        };
        if (const auto warning = write_input(file, request.step, spread))
            warnings.push_back(fmt::format("{}: {}", file, *warning));
    }
    return warnings;
}

Exported write_chosen(const ExportRequest& request, bool only_one, const SheetSink& open) {
    Exported exported;
    std::vector<std::string> names;
    exported.warnings = write_inputs(request, [&](const Sheet& sheet) -> RowSink {
        names.push_back(sheet.name);
        const bool by_default = !only_one || (sheet.main && exported.rows.empty());
        if (request.table ? sheet.name != *request.table : !by_default) return {};
        return [sink = open(sheet), &count = exported.rows[sheet.name]](const SheetRow& row) {
            sink(row);
            ++count;
        };
    });
    if (exported.rows.empty())
        fail("--table: found \"{}\"; allowed: {}", request.table.value_or(""), joined(names));
    return exported;
}

Exported export_text(const ExportRequest& request, bool csv) {
    constexpr std::size_t buffer_bytes = 1 << 16;
    OutputFile file(request.path);
    std::string buffer;
    const auto open = [&](const Sheet& sheet) -> RowSink {
        if (csv) buffer = csv_line({sheet.columns.begin(), sheet.columns.end()});
        return [&, sheet](const SheetRow& row) {
            buffer += csv ? csv_line(row) : json_line(sheet, row);
            if (buffer.size() > buffer_bytes) file.write(std::exchange(buffer, {}));
        };
    };
    Exported exported = write_chosen(request, true, open);
    file.write(buffer);
    file.finish();
    return exported;
}

Exported export_database(const ExportRequest& request, const std::filesystem::path& path) {
    SheetDatabase database(path);
    Exported exported =
        write_chosen(request, false, [&](const Sheet& sheet) { return database.open(sheet); });
    database.finish();
    return exported;
}

// In blocks, since a database may be larger than the memory.
void copy_into(OutputFile& file, const std::filesystem::path& path) {
    std::ifstream source(path, std::ios::binary);
    std::string block(std::size_t{1} << 20, '\0');
    while (source.read(block.data(), std::ssize(block)).gcount() > 0)
        file.write({block.data(), static_cast<std::size_t>(source.gcount())});
    if (!source.eof()) fail("{}: cannot be read", path.string());
}

}  // namespace

Exported export_files(const ExportRequest& request) {
    const auto stores = std::ranges::count_if(request.inputs, lab::is_store);
    if (stores > 0 && stores < std::ssize(request.inputs)) fail("give replays or stores, not both");
    // They are read only once the output is open.
    for (const std::string& input : request.inputs) note_input(input);
    const std::string extension = lower_case(request.path.extension().string());
    if (extension == ".csv") return export_text(request, true);
    if (extension == ".jsonl") return export_text(request, false);
    if (extension != ".db" && extension != ".sqlite" && extension != ".sqlite3") {
        fail("{}: found no known extension; allowed: .db, .sqlite, .csv, .jsonl",
             request.path.string());
    }
    OutputFile file(request.path);
    Exported exported;
    if (file.partial_path().empty()) {  // SQLite cannot write to a pipe or a device
        const TemporaryFolder folder;
        exported = export_database(request, folder.path() / "export.db");
        copy_into(file, folder.path() / "export.db");
    } else {
        file.write({});  // fails at once if the file is an input
        exported = export_database(request, file.partial_path());
    }
    file.finish();
    return exported;
}

}  // namespace ringfall
