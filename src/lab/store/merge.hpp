#pragma once

#include "lab/metrics/summary.hpp"
#include "lab/run/workers.hpp"
#include "lab/store/reader.hpp"

namespace ringfall::lab {

// Stores of one origin, such as the shards of a batch, read as if they were one.
class MergedStores {
public:
    // Fails if their origins differ.
    explicit MergedStores(std::span<const std::string> files);

    const Origin& origin() const { return origin_; }

    // Reads every match once, in the order of seeds, and shows it to `also`. A seed that was played
    // twice with two results is an error. Call it once.
    Summary summarize(const SummaryOptions& options = {}, const Sink& also = {});

    // The same, and adds the matches to another store: all of them, or none if anything fails.
    Summary copy_into(const std::filesystem::path& path, const SummaryOptions& options = {},
                      const Sink& also = {});

private:
    std::vector<std::unique_ptr<StoreReader>> stores_;
    Origin origin_;
    std::vector<SeedRange> ranges_;
};

// From a mix of simulated and real stores, takes out the real ones.
std::vector<std::string> take_real_stores(std::vector<std::string>& files);

}  // namespace ringfall::lab
