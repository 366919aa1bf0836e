#pragma once

// How the generator has changed between releases. It asks for these flags, and never for a number.

namespace ringfall::island {

struct GeneratorFlags {
    // A house is all rooms. Before, one side of it was a solid block.
    bool hollow_houses = false;

    // Compounds are larger, and a small island is built up more densely than a large one.
    bool dense_settlements = false;
};

constexpr GeneratorFlags flags_of_revision(int revision) {
    const bool since_2 = revision >= 2;
    return {.hollow_houses = since_2, .dense_settlements = since_2};
}

}  // namespace ringfall::island
