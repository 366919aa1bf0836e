#include "lab/run/variations.hpp"

#include "play/games.hpp"
#include "play/overrides.hpp"

namespace ringfall::lab {

Variations::Variations(std::string name, std::vector<std::string> overrides,
                       ExternalBotFactories external_bots)
    : name_(std::move(name)), overrides_(std::move(overrides)), original_(load_document(name_)) {
    original_.external_bots = std::move(external_bots);
}

Document Variations::document(std::span<const std::string> assignments) const {
    Document document = original_;
    for (const std::string& assignment : with_overrides(assignments))
        apply_override(document, assignment);
    return document;
}

Origin Variations::origin() {
    try {
        return origin_of(*build({}), name_, overrides_);
    } catch (const Error&) {
        return {.simulated = true, .name = name_};
    }
}

GamePtr Variations::build(std::span<const std::string> assignments) {
    constexpr std::size_t max_levels = 3;
    const Document changed = document(assignments);
    const std::string map = to_line(changed.json.value("map", Json()));
    if (!levels_.contains(map) && levels_.size() == max_levels) levels_.clear();
    GamePtr game = build_game(changed, levels_[map]);
    levels_[map] = game->level;
    return game;
}

Summary Variations::play(std::span<const std::string> assignments, SeedRange seeds,
                         const Workers& workers, const SummaryOptions& options) {
    const GamePtr game = build(assignments);
    return play_batch(*game, origin_of(*game, name_, with_overrides(assignments)), {seeds}, workers,
                      options);
}

Summary Variations::blank(std::span<const std::string> assignments, const SummaryOptions& options) {
    return Summary(origin_of(*build(assignments), name_, with_overrides(assignments)), options);
}

std::vector<std::string> Variations::with_overrides(
    std::span<const std::string> assignments) const {
    std::vector<std::string> all = overrides_;
    all.insert(all.end(), assignments.begin(), assignments.end());
    return all;
}

}  // namespace ringfall::lab
