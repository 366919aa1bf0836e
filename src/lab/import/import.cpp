#include "lab/import/import.hpp"

#include <sstream>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "lab/import/input.hpp"
#include "lab/import/json_list.hpp"
#include "lab/import/pubg/pubg.hpp"
#include "lab/import/sheet.hpp"
#include "lab/store/writer.hpp"

namespace ringfall::lab {
namespace {

// Tells whether two matches of one name are the same match.
Hash fingerprint(const MatchRecord& match) {
    std::string text = fmt::format("{} {}", match.duration, match.starters.value_or(0));
    for (const Death& death : match.deaths) {
        const Position place = death.position.value_or(Position{});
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

// How many matches there are of each mode, or on each map.
using Mix = std::map<std::string, int>;

void note_mix(std::string_view kind, const Mix& mix, std::vector<std::string>& notes) {
    if (mix.size() < 2) return;
    std::vector<std::string> parts;
    parts.reserve(mix.size());
    for (const auto& [name, count] : mix) parts.push_back(fmt::format("{} ({})", name, count));
    notes.push_back(
        fmt::format("these matches mix {}, which differ in pace: {}", kind, joined(parts)));
}

struct FileReader {
    const LogFormat& format;
    std::vector<std::string>& notes;
    Mix modes;
    Mix maps;

    void read(const std::string& file, const MatchSink& sink) {
        try {
            Input input(file);
            std::vector<std::string> remarks;
            read_any(input, remarks, [&](MatchRecord&& match) {
                match.hash = fingerprint(match);
                for (const Death& death : match.deaths) {
                    if (death.cause == "gun" && !death.weapon.empty())
                        match.guns.try_emplace(death.weapon);
                }
                sink(std::move(match));
            });
            for (const std::string& remark : remarks)
                notes.push_back(fmt::format("{}: {}", file, remark));
        } catch (const Error& error) {
            fail("{}: {}", file, error.what());
        } catch (const Json::exception& error) {
            const std::string_view reason = error.what();  // after "[json.exception.KIND.ID] "
            fail("{}: not as the PUBG API writes it: {}", file,
                 reason.substr(reason.find(' ') + 1, 200));
        }
    }

    void read_any(Input& input, std::vector<std::string>& remarks, const MatchSink& sink) {
        const auto take = [&](PubgMatch match) {
            if (const std::string game = match.other_game(); !game.empty()) {
                remarks.push_back(
                    fmt::format("left out, since {} is no battle royale", excerpt(game)));
                return;
            }
            if (!match.mode.empty()) ++modes[match.mode];
            if (!match.map.empty()) ++maps[match.map];
            sink(std::move(match.record));
        };
        const std::string_view start = trimmed(input.start());
        if (start.empty()) fail("the file is empty");
        if (start.starts_with("PK\3\4") || start.starts_with("\xD0\xCF\x11\xE0")) {
            fail("found a workbook or an archive; save the sheet as CSV");
        }
        if (start.starts_with("SQLite format 3"))
            fail("found a database; report reads a results store as it is");
        if (is_telemetry(start)) return take(read_pubg_telemetry(input));
        check_sheet_size(input.known_lines(), 0);
        const std::string text = as_utf8_or_western(input.read_rest());
        if (mentions(text, std::string_view("\0", 1)))
            fail("found binary data; allowed: CSV or JSON");
        if (is_telemetry(text)) {  // saved again as UTF-16
            std::stringbuf events(text);
            return take(read_pubg_telemetry(events));
        }
        if (json_start(text).starts_with('{') && mentions(text, "\"attributes\"") &&
            mentions(text, "\"data\"")) {
            return take(read_pubg_match(parse_json_text(text)));
        }
        read_log(text, format, remarks, sink);
    }
};

void add_files(StoreWriter& store, std::span<const std::string> files,
               const ImportSettings& settings, std::vector<std::string>& notes) {
    FileReader reader{settings.log, notes};
    std::map<std::string, Hash> met;  // in earlier files
    std::uint64_t place = 0;
    std::uint64_t known = 0;
    for (const std::string& file : files) {
        reader.read(file, [&](MatchRecord&& match) {
            // Two logs may well both have a match "1".
            if (met.contains(match.name) && met[match.name] != match.hash)
                match.name = file + ": " + match.name;
            const bool is_new = !met.contains(match.name);
            if (&file != &files.back()) met.emplace(match.name, match.hash);
            if (is_new && !settings.share.contains(place++)) return;
            match.name.insert(0, settings.prefix);
            if (!is_new || !store.add(match)) ++known;
        });
    }
    if (known > 0) notes.push_back(fmt::format("matches left out as imported already: {}", known));
    note_mix("modes", reader.modes, notes);
    note_mix("maps", reader.maps, notes);
}

}  // namespace

std::vector<MatchRecord> read_matches(const std::string& file, const LogFormat& format,
                                      std::vector<std::string>& notes) {
    std::vector<MatchRecord> matches;
    FileReader{format, notes}.read(
        file, [&](MatchRecord&& match) { matches.push_back(std::move(match)); });
    return matches;
}

std::vector<std::string> import_matches(std::span<const std::string> files,
                                        const std::filesystem::path& store,
                                        const ImportSettings& settings) {
    std::vector<std::string> notes;
    add_all_or_nothing(store, {},
                       [&](StoreWriter& writer) { add_files(writer, files, settings, notes); });
    return notes;
}

}  // namespace ringfall::lab
