#include "export/export.hpp"

#include <algorithm>
#include <cctype>

#include "export/sheet_database.hpp"
#include "io/csv.hpp"
#include "io/input_file.hpp"
#include "io/output_file.hpp"
#include "io/temporary_folder.hpp"
#include "io/text.hpp"
#include "replay/converted.hpp"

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

Exported write_chosen(const Replay& replay, Tick step_ticks, const std::optional<std::string>& only,
                      const SheetSink& open) {
    Exported exported;
    std::vector<std::string> names;
    exported.warning = write_sheets(replay, step_ticks, [&](const Sheet& sheet) -> RowSink {
        names.push_back(sheet.name);
        if (only && sheet.name != *only) return {};
        return [sink = open(sheet), &count = exported.rows[sheet.name]](const SheetRow& row) {
            sink(row);
            ++count;
        };
    });
    if (exported.rows.empty()) fail("--table: found \"{}\"; allowed: {}", *only, joined(names));
    return exported;
}

Exported export_text(const Replay& replay, const ExportRequest& request, bool csv) {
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
    // A converted log has no events, and its own first table follows "match".
    const std::vector<Layout>& tables = replay.header().schema.tables;
    const bool converted = replay.header().mode == converted_mode && tables.size() > 1;
    const std::string table =
        request.table.value_or(converted ? state_sheet_name(tables[1].name) : "events");
    Exported exported = write_chosen(replay, request.step_ticks, table, open);
    file.write(buffer);
    file.finish();
    return exported;
}

Exported export_database(const Replay& replay, const ExportRequest& request,
                         const std::filesystem::path& path) {
    SheetDatabase database(path);
    Exported exported = write_chosen(replay, request.step_ticks, request.table,
                                     [&](const Sheet& sheet) { return database.open(sheet); });
    database.finish();
    return exported;
}

}  // namespace

Exported export_replay(const Replay& replay, const ExportRequest& request) {
    std::string extension = request.path.extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char letter) {
        return static_cast<char>(std::tolower(letter));
    });
    if (extension == ".csv") return export_text(replay, request, true);
    if (extension == ".jsonl") return export_text(replay, request, false);
    if (extension != ".db" && extension != ".sqlite" && extension != ".sqlite3") {
        fail("{}: found no known extension; allowed: .db, .sqlite, .csv, .jsonl",
             request.path.string());
    }
    OutputFile file(request.path);
    Exported exported;
    if (file.partial_path().empty()) {  // SQLite cannot write to a pipe or a device
        const TemporaryFolder folder;
        exported = export_database(replay, request, folder.path() / "export.db");
        file.write(read_file(folder.path() / "export.db", SIZE_MAX));
    } else {
        file.write({});  // fails at once if the file is an input
        exported = export_database(replay, request, file.partial_path());
    }
    file.finish();
    return exported;
}

}  // namespace ringfall
