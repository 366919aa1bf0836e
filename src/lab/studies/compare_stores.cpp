#include <set>

#include "lab/store/merge.hpp"
#include "lab/studies/compare.hpp"

namespace ringfall::lab {
namespace {

Summary sample_store(const std::string& file, Sample& sample) {
    Summary summary =
        MergedStores({&file, 1}).summarize(sample.options, [&sample](const MatchRecord& match) {
            sample.add(match);
        });
    if (summary.matches == 0) fail("{} holds no matches to compare", file);
    return summary;
}

// A match that people played has no seed, so it is never one of a pair.
std::set<Seed> seeds_of(const Sample& sample) {
    std::set<Seed> seeds;
    for (const Sample::Row& row : sample.rows) {
        if (row.seed) seeds.insert(*row.seed);
    }
    return seeds;
}

Summary summary_of_shared(const std::string& file, const Sample& other) {
    const std::set<Seed> seeds = seeds_of(other);
    MergedStores store({&file, 1});
    Summary shared(store.origin(), other.options);
    store.summarize(other.options, [&](const MatchRecord& match) {
        if (match.seed && seeds.contains(*match.seed)) shared.add(match);
    });
    return shared;
}

}  // namespace

ComparedStores compare_stores(const std::string& file_a, const std::string& file_b,
                              const SummaryOptions& options,
                              const std::vector<std::string>& asked) {
    Sample a(options, asked);
    Sample b(options, asked);
    ComparedStores result{sample_store(file_a, a), sample_store(file_b, b), compare(a, b)};
    if (result.comparison.left_out_a > 0) result.a = summary_of_shared(file_a, b);
    if (result.comparison.left_out_b > 0) result.b = summary_of_shared(file_b, a);
    add_ideal_changes(result.comparison, result.a.origin, result.b.origin);
    return result;
}

}  // namespace ringfall::lab
