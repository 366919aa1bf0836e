#include "lab/run/seeds.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "core/error.hpp"

namespace ringfall::lab {
namespace {

std::uint64_t saturating_sum(std::uint64_t a, std::uint64_t b) {
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

}  // namespace

std::optional<Seed> SeedPlan::at(std::uint64_t index) const {
    if (index >= size()) return std::nullopt;
    return range.first + shard + index * shards;
}

bool SeedPlan::contains(Seed seed) const {
    return seed >= range.first && seed <= range.last && (seed - range.first) % shards == shard;
}

std::uint64_t SeedPlan::size() const {
    const std::uint64_t span = range.last - range.first;
    return span < shard ? 0 : saturating_sum((span - shard) / shards, 1);
}

SeedRange parse_seeds(std::string_view text, std::string_view flag) {
    const auto range = parse_range(text);
    if (!range) {
        fail(
            "{}: found \"{}\"; allowed: one seed or a rising range such as 1..1000, of whole "
            "numbers from 0 to {}",
            flag, text, UINT64_MAX);
    }
    return {range->first, range->second};
}

SeedPlan parse_shard(SeedRange range, std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto shard = parse_unsigned(text.substr(0, slash));
    const auto shards = parse_unsigned(slash == std::string::npos ? "" : text.substr(slash + 1));
    if (!shard || !shards || *shard >= *shards) {
        fail("--shard: found \"{}\"; allowed: I/N with I from 0 to N - 1, such as 0/8", text);
    }
    return {range, *shard, *shards};
}

std::string to_text(SeedRange range) {
    if (range.first == range.last) return std::to_string(range.first);
    return fmt::format("{}..{}", range.first, range.last);
}

void SeedList::add(SeedRange range) {
    count = saturating_sum(count, SeedPlan{range}.size());
    for (Seed seed = range.first; kept.size() < max_kept; ++seed) {
        kept.push_back(seed);
        if (seed == range.last) break;
    }
}

std::string to_text(const SeedList& seeds) {
    constexpr int max_runs = 12;
    std::string text;
    std::size_t named = 0;
    for (int runs = 0; runs < max_runs && named < seeds.kept.size(); ++runs) {
        SeedRange run{seeds.kept[named], seeds.kept[named]};
        for (++named; named < seeds.kept.size() && seeds.kept[named] == run.last + 1; ++named)
            ++run.last;
        text += (text.empty() ? "" : ", ") + to_text(run);
    }
    return named == seeds.count ? text : fmt::format("{} and {} more", text, seeds.count - named);
}

GapFinder::GapFinder(std::vector<SeedRange> expected) {
    std::ranges::sort(expected, {}, &SeedRange::first);
    for (const SeedRange range : expected) {
        if (!ahead_.empty() && range.first <= ahead_.back().last) {
            ahead_.back().last = std::max(ahead_.back().last, range.last);
        } else {
            ahead_.push_back(range);
        }
    }
    std::ranges::reverse(ahead_);
}

void GapFinder::saw(Seed seed) {
    while (!ahead_.empty() && ahead_.back().first <= seed) {
        SeedRange& next = ahead_.back();
        if (next.first < seed) missing_.add({next.first, std::min(next.last, seed - 1)});
        if (next.last <= seed) {
            ahead_.pop_back();
        } else {
            next.first = seed + 1;
        }
    }
}

SeedList GapFinder::finish() {
    for (; !ahead_.empty(); ahead_.pop_back()) missing_.add(ahead_.back());
    return missing_;
}

}  // namespace ringfall::lab
