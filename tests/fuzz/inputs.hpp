#pragma once

#include "fuzz/targets.hpp"
#include "scenario/game.hpp"

namespace fuzz {

// Begins each part of an input. Unlike a length, it stays true when bytes are added or removed.
inline constexpr std::string_view part_mark = "\n@@";

std::vector<std::string> parts_of(std::string_view input);
std::string joined_parts(std::span<const std::string> parts);

// Mostly next to a limit, or to the old value.
std::int32_t awkward_number(std::int32_t old, ringfall::Random& random);

// Changes, removes or repeats one value anywhere in the document.
void mutate_json_text(std::string& text, ringfall::Random& random);

// Whether a scenario reads no file, and is small enough to be set up hundreds of times a minute.
bool is_affordable(const ringfall::Json& scenario);

// For an answer that is wrong, as opposed to an input that is.
void expect(bool holds, std::string_view what);
void expect_invariants(const ringfall::Match& match);
void expect_stored_whole(const ringfall::MapLayers& layers);

}  // namespace fuzz
