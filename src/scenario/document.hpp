#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "io/json.hpp"
#include "scenario/key_path.hpp"

namespace ringfall {

// The keys that name a file, relative to the scenario that holds them.
inline constexpr std::array<std::string_view, 2> map_file_keys{"map.file", "map.heights.file"};

// Gives each file that the scenario's map names the name that `rename` returns for it.
void rename_map_files(Json& scenario, const std::function<std::string(const std::string&)>& rename);

// The same for the file of each agent whose bot is a policy.
void rename_policy_files(Json& scenario,
                         const std::function<std::string(const std::string&)>& rename);

inline constexpr std::size_t max_scenario_bytes = std::size_t{32} << 20;
inline constexpr std::size_t max_extends_chain = 16;

class ExternalBot;
struct Game;
struct ExternalBotSpec;

// How to reach the bots that are not built in, by name. No file can hold one.
using ExternalBotFactory =
    std::function<std::unique_ptr<ExternalBot>(const Game&, const ExternalBotSpec&)>;
using ExternalBotFactories = std::map<std::string, ExternalBotFactory>;

// A scenario's JSON with its "extends" chain merged, not yet validated.
struct Document {
    // Where a part of the JSON came from, so that an error can name the file to edit.
    struct Origin {
        std::string name;
        Json json;             // a file's own keys
        std::string set_path;  // or the path of an override
    };

    // An object that a later file or an override took away, such as a weapon.
    struct Removal {
        std::string name;
        std::string path;
        std::string origin;
    };

    std::string name;
    Json json;
    std::vector<Origin> origins;  // the one that wins comes last
    ExternalBotFactories external_bots;
    std::vector<Removal> removals;

    const std::string& origin_of(const std::string& path) const;
};

// Reads a file or, if there is no such file, the shipped scenario of that name.
Document load_document(const std::string& name_or_path);

// For JSON that no file holds. Its "extends" and map file are relative to the working folder.
Document make_document(const std::string& name, Json json);

// A change as RFC 7386 says, except that a map with another source replaces the earlier map.
void merge_into(Json& scenario, const Json& patch);

}  // namespace ringfall
