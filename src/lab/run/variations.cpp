#include "lab/run/variations.hpp"

#include <algorithm>
#include <cctype>

#include "io/warnings.hpp"
#include "play/games.hpp"
#include "play/overrides.hpp"
#include "play/populations.hpp"

namespace ringfall::lab {

Variations::Variations(std::string name, std::vector<std::string> overrides,
                       ExternalBotFactories external_bots)
    : name_(std::move(name)), overrides_(std::move(overrides)), original_(load_document(name_)) {
    original_.external_bots = std::move(external_bots);
}

void Variations::note_external_bots(Programs programs, std::string typed) {
    programs_ = std::move(programs);
    typed_bots_ = std::move(typed);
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
                         const Workers& workers, const SummaryOptions& options, const Sink& each,
                         const std::optional<std::filesystem::path>& store) {
    const GamePtr game = build(assignments);
    Origin origin = origin_of(*game, name_, with_overrides(assignments));
    origin.command += typed_bots_;
    origin.programs = programs_;
    return play_batch(*game, origin, {seeds}, workers, options, each, store);
}

Summary Variations::blank(std::span<const std::string> assignments, const SummaryOptions& options) {
    return Summary(origin_of(*build(assignments), name_, with_overrides(assignments)), options);
}

std::vector<std::string> Variations::with_overrides(
    std::span<const std::string> assignments) const {
    std::vector<std::string> all = overrides_;
    all.insert(all.end(), assignments.begin(), assignments.end());
    std::erase(all, population_override(own_population));
    std::ranges::stable_partition(all, [](const std::string& assignment) {
        return assignment.starts_with(population_override(""));
    });
    return all;
}

std::string store_name(std::string_view text) {
    constexpr std::size_t longest = 200;  // file systems allow 255 bytes
    std::string name;
    bool lossy = false;
    for (std::size_t i = 0; i < text.size() && name.size() < longest; ++i) {
        const bool plain = std::isalnum(static_cast<unsigned char>(text[i])) != 0 ||
                           std::string_view("._-=,").find(text[i]) != std::string_view::npos;
        if (text[i] == '*') {
            name += i > 0 && text[i - 1] != '.' ? "-times" : "all";
        } else {
            name += plain ? text[i] : '_';
            lossy = lossy || !plain;
        }
    }
    if (lossy || name.size() >= longest)
        name +=
            "-" + to_hex(hash_of(std::vector<std::uint8_t>(text.begin(), text.end()))).substr(0, 8);
    return name + ".db";
}

void warn_of_same_matches(const std::string& name, const std::string& other) {
    warn(fmt::format("the population {} plays the very matches of {}, so it tests nothing here",
                     name, other));
}

}  // namespace ringfall::lab
