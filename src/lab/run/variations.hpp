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

    const std::string& name() const { return name_; }

    // The scenario as its file has it, and with the overrides and then these assignments.
    const Document& original() const { return original_; }
    Document document(std::span<const std::string> assignments) const;

    // With the overrides alone. If that is no valid scenario, it has only its name.
    Origin origin();

    GamePtr build(std::span<const std::string> assignments);
    Summary play(std::span<const std::string> assignments, SeedRange seeds, const Workers& workers,
                 const SummaryOptions& options);

    // A summary without matches, which knows the names of its figures.
    Summary blank(std::span<const std::string> assignments, const SummaryOptions& options);

private:
    std::vector<std::string> with_overrides(std::span<const std::string> assignments) const;

    std::string name_;
    std::vector<std::string> overrides_;
    Document original_;
    std::map<std::string, std::shared_ptr<const Level>> levels_;  // by their "map"
};

}  // namespace ringfall::lab
