#include "scenario/document.hpp"

#include <algorithm>
#include <filesystem>
#include <ranges>

#include "io/input_file.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "scenario/removals.hpp"
#include "scenario/shipped.hpp"

namespace ringfall {
namespace {

namespace fs = std::filesystem;

struct Source {
    std::string name;
    Json json;
    std::optional<fs::path> folder;  // none for a shipped scenario
    std::string identity;
};

Json parse_source(const std::string& name, std::string_view text) {
    try {
        return parse_json_text(text);
    } catch (const Error& error) {
        fail("{}: {}", name, error.what());
    }
}

// A scenario written on Windows may have backslashes between its folders.
fs::path path_in(const fs::path& folder, std::string name) {
    std::error_code unknown;
    if (!fs::exists(folder / name, unknown)) std::ranges::replace(name, '\\', '/');
    return folder / name;
}

Source open_source(const std::string& name, const std::optional<fs::path>& folder) {
    const fs::path path = path_in(folder.value_or(""), name);
    const ShippedFile* shipped = find_shipped(name);
    std::error_code unknown;
    const bool exists = folder && fs::exists(path, unknown);
    if (shipped != nullptr && (!exists || fs::is_directory(path, unknown))) {
        const std::string title = fmt::format("{} (shipped)", shipped->name);
        return {title, parse_source(title, shipped->text), std::nullopt, title};
    }
    if (!exists && !fs::path(name).has_parent_path()) {
        std::vector<std::string> names;
        for (const ShippedFile& file : shipped_scenarios())
            names.push_back(fs::path(file.name).stem().string());
        fail("{}: no such file, and no shipped scenario of that name ({})", path.string(),
             joined(names));
    }
    return {path.string(), parse_source(path.string(), read_file(path, max_scenario_bytes)),
            path.parent_path(), fs::weakly_canonical(path, unknown).string()};
}

// A map file is named relative to the scenario that names it, which merging would forget.
void anchor_map_files(Source& source) {
    if (!source.folder) return;
    rename_map_files(source.json, [&source](const std::string& name) {
        const fs::path path = path_in(*source.folder, name);
        return path.empty() ? name : fs::absolute(path).string();
    });
}

// So is a policy's file.
void anchor_policy_files(Source& source) {
    if (!source.folder) return;
    rename_policy_files(source.json, [&source](const std::string& name) {
        return path_in(*source.folder, name).string();
    });
}

Source open_parent(const std::vector<Source>& chain) {
    const Source& child = chain.back();
    const Json& extends = child.json["extends"];
    try {
        if (!extends.is_string()) fail("found {}; allowed: a file name", describe(extends));
        if (chain.size() >= max_extends_chain) {
            fail("found a longer chain than the {} files allowed", max_extends_chain);
        }
        Source parent = open_source(extends.get<std::string>(), child.folder);
        for (const Source& earlier : chain) {
            if (earlier.identity == parent.identity) fail("found a cycle back to {}", parent.name);
        }
        return parent;
    } catch (const Error& error) {
        fail("{}: extends: {}", child.name, error.what());
    }
}

Document merge_chain(Source first) {
    std::vector<Source> chain;
    chain.push_back(std::move(first));
    while (true) {
        const Source& last = chain.back();
        if (!last.json.is_object()) {
            fail("{}: found {}; allowed: an object with \"map\" and \"agents\"", last.name,
                 describe(last.json));
        }
        if (!last.json.contains("extends") || last.json["extends"].is_null()) break;
        chain.push_back(open_parent(chain));
    }
    Document document{chain.front().name, Json::object()};
    for (std::size_t i = chain.size(); i-- > 0;) {
        Source& source = chain[i];
        source.json.erase("extends");
        anchor_map_files(source);
        anchor_policy_files(source);
        const Json before = document.json;
        merge_into(document.json, source.json);
        note_removals(document, before, source.name);
        document.origins.push_back({source.name, std::move(source.json)});
    }
    return document;
}

std::string_view source_key(const Json& scenario) {
    for (const std::string_view key : {"map.generate", "map.file", "map.rows"}) {
        const Json* value = find_path(scenario, key);
        if (value != nullptr && !value->is_null()) return key;
    }
    return {};
}

}  // namespace

const std::string& Document::origin_of(const std::string& path) const {
    // A missing key is the fault of whoever gave the object that lacks it.
    for (std::string part = path; !part.empty();) {
        for (const auto& origin : std::views::reverse(origins)) {
            const bool set = !origin.set_path.empty() &&
                             ((part + ".").starts_with(origin.set_path + ".") ||
                              (part == path && origin.set_path.starts_with(part + ".")));
            if (set || find_path(origin.json, part) != nullptr) return origin.name;
        }
        const std::size_t dot = part.rfind('.');
        part.resize(dot == std::string::npos ? 0 : dot);
    }
    return name;
}

Document load_document(const std::string& name_or_path) {
    return merge_chain(open_source(name_or_path, fs::path()));
}

Document make_document(const std::string& name, Json json) {
    return merge_chain({name, std::move(json), fs::path()});
}

void merge_into(Json& scenario, const Json& patch) {
    const std::string_view before = source_key(scenario);
    const std::string_view after = source_key(patch);
    if (!before.empty() && !after.empty() && before != after) scenario.erase("map");
    scenario.merge_patch(patch);
}

void rename_map_files(Json& scenario,
                      const std::function<std::string(const std::string&)>& rename) {
    for (const std::string_view key : map_file_keys) {
        const Json* file = find_path(scenario, key);
        if (file == nullptr || !file->is_string()) continue;
        Json* at = &scenario;
        for (const std::string& part : split_path(key)) at = &(*at)[part];
        *at = rename(file->get<std::string>());
    }
}

void rename_policy_files(Json& scenario,
                         const std::function<std::string(const std::string&)>& rename) {
    if (!scenario.contains("agents")) return;
    for (Json& entry : scenario["agents"]) {
        const Json* name = find_path(entry, "bot.name");
        const Json* file = find_path(entry, "bot.file");
        if (name != nullptr && *name == "policy" && file != nullptr && file->is_string())
            entry["bot"]["file"] = rename(file->get<std::string>());
    }
}

}  // namespace ringfall
