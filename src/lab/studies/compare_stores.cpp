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

Summary summary_of_shared(const std::string& file, const Sample& a, const Sample& b) {
    MergedStores store({&file, 1});
    Summary shared(store.origin(), a.options);
    store.summarize(a.options, [&](const MatchRecord& match) {
        const auto is_in = [&match](const Sample& sample) {
            return std::ranges::binary_search(sample.rows, match.seed, {}, &Sample::Row::seed);
        };
        if (is_in(a) && is_in(b)) shared.add(match);
    });
    return shared;
}

}  // namespace

ComparedStores compare_stores(const std::string& file_a, const std::string& file_b,
                              const SummaryOptions& options) {
    Sample a(options);
    Sample b(options);
    ComparedStores result{sample_store(file_a, a), sample_store(file_b, b), compare(a, b)};
    if (result.comparison.left_out_a > 0) result.a = summary_of_shared(file_a, a, b);
    if (result.comparison.left_out_b > 0) result.b = summary_of_shared(file_b, a, b);
    add_ideal_changes(result.comparison, result.a.origin, result.b.origin);
    return result;
}

}  // namespace ringfall::lab
