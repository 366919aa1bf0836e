#include "lab/metrics/record.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace ringfall::lab {

bool counts_as_kill(const Death& death) {
    if (!death.killer.empty()) return death.killer != death.player;
    return death.cause != "zone" && death.cause != "other";
}

// Deaths are large, so their places are sorted, and each then moves once.
void sort_deaths(std::vector<Death>& deaths) {
    std::vector<std::pair<double, std::size_t>> order;  // the time, and where the death now is
    order.reserve(deaths.size());
    for (const Death& death : deaths) order.emplace_back(death.time, order.size());
    std::ranges::sort(order);
    for (std::size_t start = 0; start < deaths.size(); ++start) {
        for (std::size_t at = start, from = 0; order[at].second != at; at = from) {
            from = std::exchange(order[at].second, at);
            if (from != start) std::swap(deaths[at], deaths[from]);
        }
    }
}

void infer_returns(std::vector<Death>& deaths) {
    std::map<std::string_view, Death*> latest;
    for (Death& death : deaths) {
        if (death.player.empty()) continue;
        Death*& earlier = latest[death.player];
        if (earlier != nullptr && (!earlier->returned || *earlier->returned > death.time)) {
            earlier->returned = earlier->time;
        }
        earlier = &death;
    }
}

double alive_at(const MatchRecord& match, double time) {
    std::int64_t alive = *match.starters;
    for (const Death& death : match.deaths) {
        if (death.time <= time && !(death.returned && *death.returned <= time)) --alive;
    }
    return static_cast<double>(alive);
}

std::vector<double> alive_shares(const MatchRecord& match, int step) {
    Attendance players{*match.starters};
    players.changes.reserve(match.deaths.size());
    for (const Death& death : match.deaths) {
        players.changes.push_back({death.time, -1});
        if (death.returned) players.changes.push_back({*death.returned, 1});
    }
    return shares_present(match, players, step);
}

std::vector<double> shares_present(const MatchRecord& match, const Attendance& attendance,
                                   int step) {
    const double end =
        std::max(match.duration, match.deaths.empty() ? 0 : match.deaths.back().time);
    if (end < 0 || end > max_match_seconds || attendance.starters <= 0) {
        fail("match {} lasts {} s with {} starters, which no match can", match.name, end,
             attendance.starters);
    }
    const auto index = [&](double time) {
        return static_cast<std::size_t>(std::ceil(std::clamp(time, 0.0, end) / step));
    };
    std::vector<double> shares(index(end) + 1);
    for (const Attendance::Change& change : attendance.changes)
        shares[index(change.time)] += change.step;
    const auto starters = static_cast<double>(attendance.starters);
    double alive = starters;
    for (double& share : shares) {
        alive += share;
        share = alive / starters;
    }
    return shares;
}

}  // namespace ringfall::lab
