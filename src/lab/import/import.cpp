#include "lab/import/import.hpp"

#include <sstream>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "lab/import/input.hpp"
#include "lab/import/json_list.hpp"
#include "lab/import/pubg.hpp"
#include "lab/import/sheet.hpp"
#include "lab/store/writer.hpp"

namespace ringfall::lab {
namespace {

// Tells whether two matches of one name are the same match.
Hash fingerprint(const MatchRecord& match) {
    std::string text = fmt::format("{} {}", match.duration, match.starters.value_or(0));
    for (const Death& death : match.deaths) {
        const Place place = death.position.value_or(Place{});
        text += fmt::format("\n{} {} {} {} {} {}", death.time, death.player, death.cause,
                            death.distance.value_or(-1), place.x, place.y);
    }
    return hash_of(std::span(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

bool mentions(std::string_view text, std::string_view word) {
    return text.find(word) != std::string_view::npos;
}

bool is_telemetry(std::string_view text) {
    return json_start(text).starts_with('[') && mentions(text, "\"_T\"");
}

std::vector<MatchRecord> read_any(Input& input, const LogFormat& format,
                                  std::vector<std::string>& notes) {
    const std::string_view start = trimmed(input.start());
    if (start.empty()) fail("the file is empty");
    if (start.starts_with("PK\3\4") || start.starts_with("\xD0\xCF\x11\xE0")) {
        fail("found a workbook or an archive; save the sheet as CSV");
    }
    if (start.starts_with("SQLite format 3"))
        fail("found a database; report reads a results store as it is");
    if (is_telemetry(start)) return {read_pubg_telemetry(input)};
    check_sheet_size(input.known_lines(), 0);
    const std::string text = as_utf8_or_western(input.read_rest());
    if (mentions(text, std::string_view("\0", 1))) fail("found binary data; allowed: CSV or JSON");
    if (is_telemetry(text)) {  // saved again as UTF-16
        std::stringbuf events(text);
        return {read_pubg_telemetry(events)};
    }
    if (json_start(text).starts_with('{') && mentions(text, "\"attributes\"") &&
        mentions(text, "\"data\"")) {
        return {read_pubg_match(parse_json_text(text))};
    }
    return read_log(text, format, notes);
}

void add_files(StoreWriter& store, std::span<const std::string> files,
               const ImportSettings& settings, std::vector<std::string>& notes) {
    std::map<std::string, Hash> met;
    std::uint64_t place = 0;
    std::uint64_t known = 0;
    for (const std::string& file : files) {
        for (MatchRecord& match : read_matches(file, settings.log, notes)) {
            // Two logs may well both have a match "1".
            if (met.contains(match.name) && met[match.name] != match.hash)
                match.name = file + ": " + match.name;
            const bool is_new = met.emplace(match.name, match.hash).second;
            if (is_new && !settings.share.contains(place++)) continue;
            match.name.insert(0, settings.prefix);
            if (!is_new || !store.add(match)) ++known;
        }
    }
    if (known > 0) notes.push_back(fmt::format("matches left out as imported already: {}", known));
}

}  // namespace

std::vector<MatchRecord> read_matches(const std::string& file, const LogFormat& format,
                                      std::vector<std::string>& notes) {
    try {
        Input input(file);
        std::vector<std::string> remarks;
        std::vector<MatchRecord> matches = read_any(input, format, remarks);
        for (MatchRecord& match : matches) match.hash = fingerprint(match);
        for (const std::string& remark : remarks)
            notes.push_back(fmt::format("{}: {}", file, remark));
        return matches;
    } catch (const Error& error) {
        fail("{}: {}", file, error.what());
    } catch (const Json::exception& error) {
        const std::string_view reason = error.what();  // after "[json.exception.KIND.ID] "
        fail("{}: not as the PUBG API writes it: {}", file,
             reason.substr(reason.find(' ') + 1, 200));
    }
}

std::vector<std::string> import_matches(std::span<const std::string> files,
                                        const std::filesystem::path& store,
                                        const ImportSettings& settings) {
    std::error_code unknown;
    const bool existed = std::filesystem::exists(std::filesystem::symlink_status(store, unknown));
    try {
        std::vector<std::string> notes;
        StoreWriter writer(store, {});
        Transaction transaction(writer.database());
        add_files(writer, files, settings, notes);
        transaction.commit();
        return notes;
    } catch (...) {
        if (!existed) std::filesystem::remove(store, unknown);
        throw;
    }
}

}  // namespace ringfall::lab
