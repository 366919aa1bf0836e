#pragma once

#include "core/hash.hpp"
#include "engine/state/snapshot.hpp"

namespace ringfall {

// A table's hash is XXH3 of its cells, or for a quiet table the wrapping sum of each row's XXH3.
// The state's hash is XXH3 of the tables' hashes.
Hash hash_of(const Snapshot& snapshot, const std::vector<Layout>& layouts);

Hash hash_of(const Match& match);

// Hashes one match again and again, reading only the changed rows of quiet tables.
class StateHasher {
public:
    explicit StateHasher(const Match& match);

    // Covers only these tables and fields, as an older replay did. Fails if the match lacks one.
    StateHasher(const Match& match, const std::vector<Layout>& layouts);

    Hash operator()();

private:
    struct Part {
        const Table* table = nullptr;
        const QuietTable* quiet = nullptr;
        std::size_t width = 0;
        std::size_t skipped_rows = 0;
        std::vector<std::size_t> columns;  // empty when all are hashed, in their order
        TableData cells;  // its own, since resizing a shared list would clear it again and again
        std::vector<Hash> row_hashes;
        Hash row_sum = 0;
        std::optional<std::size_t> changes_read;
    };

    std::span<const std::int32_t> chosen_columns(const Part& part);
    void read_changes(Part& part);

    std::vector<Part> parts_;
    std::vector<Hash> hashes_;
    TableData chosen_;
};

}  // namespace ringfall
