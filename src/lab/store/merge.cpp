#include "lab/store/merge.hpp"

#include "lab/store/writer.hpp"
#include "platform/files.hpp"

namespace ringfall::lab {
namespace {

Extent enclosing(const Extent& a, const Extent& b) {
    const Position low{std::min(a.corner.x, b.corner.x), std::min(a.corner.y, b.corner.y)};
    return {low,
            {std::max(a.corner.x + a.size.x, b.corner.x + b.size.x) - low.x,
             std::max(a.corner.y + a.size.y, b.corner.y + b.size.y) - low.y}};
}

void add_subjects(Origin& origin, const Origin& other) {
    origin.guns.insert(other.guns.begin(), other.guns.end());
    origin.places.insert(other.places.begin(), other.places.end());
    for (const auto& [trait, values] : other.traits)
        origin.traits[trait].insert(values.begin(), values.end());
    if (origin.ideal_kills.empty()) origin.ideal_kills = other.ideal_kills;
}

// Seeds in the order of their numbers. Of two records of one match, the fuller comes first, since
// the other may be of release 1.0.
using ReadingOrder = std::tuple<std::size_t, std::string, Hash, bool>;

ReadingOrder reading_order(const MatchRecord& match) {
    const bool has_standings = !match.players.empty() && match.players.front().standing;
    return {match.name.size(), match.name, match.seed ? 0 : match.hash,
            !has_standings && match.guns.empty()};
}

// The next match of one store.
struct Head {
    MatchRecord match;
    StoreReader* store = nullptr;
};

}  // namespace

MergedStores::MergedStores(std::span<const std::string> files) {
    // The usual limit of 1,024 is fewer than a large job array has shards. Each needs three: the
    // store, its log and the log's index.
    platform::allow_open_files(3 * files.size() + 64);
    for (const std::string& file : files) {
        StoreReader& store = *stores_.emplace_back(std::make_unique<StoreReader>(file));
        const Origin& origin = store.origin();
        for (const SeedRange range : store.ranges()) ranges_.push_back(range);
        if (stores_.size() == 1) {
            origin_ = origin;
            continue;
        }
        const std::string reason = mismatch(origin_, origin);
        if (!reason.empty()) {
            fail(
                "{} holds matches that those of {} must not be mixed with ({}); see them side by "
                "side with compare",
                files.front(), file, reason);
        }
        origin_.programs.insert(origin.programs.begin(), origin.programs.end());
        origin_.extent = enclosing(origin_.extent, origin.extent);
        for (const std::string& name : origin.counts) {
            if (std::ranges::count(origin_.counts, name) == 0) origin_.counts.push_back(name);
        }
        origin_.gauges.insert(origin.gauges.begin(), origin.gauges.end());
        add_subjects(origin_, origin);
        if (!origin.simulated) origin_.name += ", " + origin.name;
    }
}

Summary MergedStores::summarize(const SummaryOptions& options, const Sink& also) {
    std::multimap<ReadingOrder, Head> heads;
    const auto advance = [&heads](StoreReader& store) {
        if (std::optional<MatchRecord> match = store.next()) {
            ReadingOrder key = reading_order(*match);
            heads.emplace(std::move(key), Head{std::move(*match), &store});
        }
    };
    for (const auto& store : stores_) advance(*store);

    Summary summary(origin_, options);
    GapFinder gaps(ranges_);
    Head last;
    while (!heads.empty()) {
        Head head = std::move(heads.extract(heads.begin()).mapped());
        advance(*head.store);
        MatchRecord& match = head.match;
        if (match.seed && match.seed == last.match.seed) {
            if (match.hash != last.match.hash) {
                fail(
                    "seed {} ends in {} in {} but in {} in {}: they were played by different "
                    "builds or bots",
                    match.name, to_hex(last.match.hash), last.store->file(), to_hex(match.hash),
                    head.store->file());
            }
            if (summary.repeated.kept.empty() || summary.repeated.kept.back() != match.seed) {
                summary.repeated.add({*match.seed, *match.seed});
            }
            continue;
        }
        // A real match that two stores hold.
        if (match.name == last.match.name && match.hash == last.match.hash) continue;
        if (match.seed) gaps.saw(*match.seed);
        if (!match.seed) add_unused_subjects(match, origin_);
        summary.add(match);
        if (also) also(match);
        last = std::move(head);
    }
    summary.missing = gaps.finish();
    return summary;
}

Summary MergedStores::copy_into(const std::filesystem::path& path, const SummaryOptions& options,
                                const Sink& also) {
    std::optional<Summary> summary;
    add_all_or_nothing(path, origin_, [&](StoreWriter& store) {
        for (const SeedRange range : ranges_) store.expect(range);
        summary.emplace(summarize(options, [&](const MatchRecord& match) {
            store.add(match);
            if (also) also(match);
        }));
    });
    return std::move(*summary);
}

std::vector<std::string> take_real_stores(std::vector<std::string>& files) {
    std::vector<std::string> real;
    std::vector<std::string> simulated;
    if (files.size() == 1) return {};
    for (const std::string& file : files)
        (StoreReader(file).origin().simulated ? simulated : real).push_back(file);
    if (simulated.empty()) return {};
    files = std::move(simulated);
    return real;
}

}  // namespace ringfall::lab
