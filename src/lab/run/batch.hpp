#pragma once

#include <filesystem>

#include "lab/metrics/summary.hpp"
#include "lab/run/workers.hpp"

namespace ringfall::lab {

// Plays the seeds and summarises them. `also` sees each match, in order. With a store, they are
// kept in it, and those that it has are not played again.
Summary play_batch(const MatchSource& source, const Origin& origin, const SeedPlan& seeds,
                   const Workers& workers, const SummaryOptions& options = {},
                   const Sink& also = {}, const std::optional<std::filesystem::path>& store = {});

// Plays the seeds that the store lacks, and commits each match as it ends. `begin` is first told
// how many the store has already.
void fill_store(const std::filesystem::path& path, const MatchSource& source, const Origin& origin,
                const SeedPlan& seeds, const Workers& workers,
                const std::function<void(std::uint64_t)>& begin = {});

}  // namespace ringfall::lab
