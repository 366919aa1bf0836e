#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"

namespace ringfall::lab {

// Both ends belong to it.
struct SeedRange {
    Seed first = 1;
    Seed last = 1;

    friend auto operator<=>(const SeedRange&, const SeedRange&) = default;
};

// The seeds of one run: every `shards`-th of the range, starting `shard` in.
struct SeedPlan {
    SeedRange range;
    std::uint64_t shard = 0;
    std::uint64_t shards = 1;

    std::optional<Seed> at(std::uint64_t index) const;
    bool contains(Seed seed) const;
    std::uint64_t size() const;  // one short for the plan of all 2^64 seeds
};

// "1..1000" or "7", and "I/N".
SeedRange parse_seeds(std::string_view text, std::string_view flag = "--seeds");
SeedPlan parse_shard(SeedRange range, std::string_view text);

std::string to_text(SeedRange range);

// Seeds to be named in a result: all are counted, and the first thousand are kept.
struct SeedList {
    static constexpr std::size_t max_kept = 1000;

    std::uint64_t count = 0;
    std::vector<Seed> kept;

    void add(SeedRange range);
};

// "3, 7..12, 20 and 512 more".
std::string to_text(const SeedList& seeds);

// Finds the seeds of some ranges that a rising sequence leaves out.
class GapFinder {
public:
    explicit GapFinder(std::vector<SeedRange> expected);

    void saw(Seed seed);
    SeedList finish();

private:
    std::vector<SeedRange> ahead_;  // disjoint; the lowest is last
    SeedList missing_;
};

}  // namespace ringfall::lab
