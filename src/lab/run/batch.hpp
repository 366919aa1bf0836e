#pragma once

#include <filesystem>

#include "lab/metrics/summary.hpp"
#include "lab/run/workers.hpp"

namespace ringfall::lab {

// Plays the seeds and keeps nothing but the summary. `also` sees each match, in order.
Summary play_batch(const Game& game, const Origin& origin, const SeedPlan& seeds,
                   const Workers& workers, const SummaryOptions& options = {},
                   const Sink& also = {});

// Plays the seeds that the store lacks, and commits each match as it ends. `begin` is first told
// how many the store has already.
void fill_store(const std::filesystem::path& path, const Game& game, const Origin& origin,
                const SeedPlan& seeds, const Workers& workers,
                const std::function<void(std::uint64_t)>& begin = {});

}  // namespace ringfall::lab
