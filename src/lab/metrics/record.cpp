#include "lab/metrics/record.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/sort.hpp"

namespace ringfall::lab {

bool counts_as_kill(const Death& death) {
    if (!death.killer.empty()) return death.killer != death.player;
    return death.cause != "zone" && death.cause != "other";
}

void order_deaths(std::vector<Death>& deaths) {
    sort_by(deaths, [](const Death& death) { return death.time; });
    std::map<std::string, Death*> latest;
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
    const double end =
        std::max(match.duration, match.deaths.empty() ? 0 : match.deaths.back().time);
    if (end < 0 || end > max_match_seconds || *match.starters <= 0) {
        fail("match {} lasts {} s with {} starters, which no match can", match.name, end,
             *match.starters);
    }
    const auto index = [&](double time) {
        return static_cast<std::size_t>(std::ceil(std::clamp(time, 0.0, end) / step));
    };
    std::vector<double> shares(index(end) + 1);
    for (const Death& death : match.deaths) {
        shares[index(death.time)] -= 1;
        if (death.returned) shares[index(*death.returned)] += 1;
    }
    const auto starters = static_cast<double>(*match.starters);
    double alive = starters;
    for (double& share : shares) {
        alive += share;
        share = alive / starters;
    }
    return shares;
}

}  // namespace ringfall::lab
