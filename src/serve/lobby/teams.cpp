#include "serve/lobby/teams.hpp"

#include <numeric>

#include "core/sort.hpp"
#include "engine/state/ids.hpp"

namespace ringfall::serve {

std::vector<int> place_parties(std::span<const int> parties, std::span<const int> teams) {
    std::vector<int> admitted;
    int seats = std::reduce(teams.begin(), teams.end());
    for (int party = 0; party < std::ssize(parties); ++party) {
        if (parties[party] > seats) continue;
        seats -= parties[party];
        admitted.push_back(party);
    }
    // Large parties first, or single players would leave no team with room for them.
    sort_by(admitted, [&](int party) { return -parties[party]; });

    std::vector<int> room(teams.begin(), teams.end());
    const auto first_team = [&](int size, bool empty) {
        for (int team = 0; team < std::ssize(teams); ++team) {
            if (room[team] >= size && (!empty || room[team] == teams[team])) return team;
        }
        return int{none};
    };
    std::vector<int> places(parties.size(), none);
    for (const int party : admitted) {
        int& team = places[party];
        team = first_team(parties[party], true);
        if (team == none) team = first_team(parties[party], false);
        if (team != none) room[team] -= parties[party];
    }
    return places;
}

}  // namespace ringfall::serve
