#pragma once

#include "lab/run/batch.hpp"
#include "scenario/game.hpp"

namespace ringfall::lab {

// One scenario under changing --set assignments. Neighbours with the same map share it, and its
// path data.
class Variations {
public:
    Variations(std::string name, std::vector<std::string> overrides,
               ExternalBotFactories external_bots = {});

    // For stores and for the commands that reports print: the programs of the external bots, and
    // their options as typed.
    void note_external_bots(Programs programs, std::string typed);

    const std::string& name() const { return name_; }

    // The scenario as its file has it, and with the overrides and then these assignments. A
    // population goes first, so that it undoes no other change.
    const Document& original() const { return original_; }
    Document document(std::span<const std::string> assignments) const;

    // With the overrides alone. If that is no valid scenario, it has only its name.
    Origin origin();

    GamePtr build(std::span<const std::string> assignments);

    // As play_batch().
    Summary play(std::span<const std::string> assignments, SeedRange seeds, const Workers& workers,
                 const SummaryOptions& options, const Sink& each = {},
                 const std::optional<std::filesystem::path>& store = {});

    // A summary without matches, which knows the names of its figures.
    Summary blank(std::span<const std::string> assignments, const SummaryOptions& options);

private:
    std::vector<std::string> with_overrides(std::span<const std::string> assignments) const;

    std::string name_;
    std::vector<std::string> overrides_;
    Programs programs_;
    std::string typed_bots_;
    Document original_;
    std::map<std::string, std::shared_ptr<const Level>> levels_;  // by their "map"
};

// A file name that shows the text: "team_size=4.db". Where it cannot, a hash tells texts apart.
std::string store_name(std::string_view text);

// For a population that plays the very matches of another.
void warn_of_same_matches(const std::string& name, const std::string& other);

}  // namespace ringfall::lab
