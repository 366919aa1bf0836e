#pragma once

#include <string>
#include <vector>

#include "lab/import/import.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/store/merge.hpp"
#include "support/files.hpp"

// Ways to import a text, or one of the fixtures in lab/files.

namespace testing {

struct Imported {
    ringfall::Json report;
    std::string notes;
};

// With one survivor, where the source does not say.
inline Imported import_files(const std::vector<std::string>& files) {
    const Scratch scratch;
    const std::string store = scratch / "x.db";
    std::string notes;
    for (const std::string& note :
         ringfall::lab::import_matches(files, store, {.log = {.survivors = 1}}))
        notes += note + "\n";
    return {ringfall::lab::summary_json(ringfall::lab::MergedStores({&store, 1}).summarize()),
            notes};
}

inline std::string fixture_path(const std::string& name) {
    return source_path("tests/lab/files") / name;
}

inline Imported import_fixture(const std::string& name) {
    return import_files({fixture_path(name)});
}

inline Imported import_text(const std::string& text) {
    return import_files({Scratch().write("log", text)});
}

inline ringfall::lab::MatchRecord first_match(const std::string& file) {
    std::vector<std::string> notes;
    return ringfall::lab::read_matches(file, {.survivors = 1}, notes).at(0);
}

inline ringfall::lab::MatchRecord match_in(const std::string& text) {
    return first_match(Scratch().write("log", text));
}

inline std::string edited_fixture(const std::string& name, const std::string& old,
                                  const std::string& with) {
    std::string text = read_all(fixture_path(name));
    return text.replace(text.find(old), old.size(), with);
}

}  // namespace testing
