#include "serve/lobby/teams.hpp"

#include <numeric>

#include "core/sort.hpp"
#include "engine/state/ids.hpp"

namespace ringfall::serve {

std::vector<int> place_parties(std::span<const int> parties, std::span<const int> teams) {
    // Those who came early enough for a seat go first. Of them the large go first, or single
    // players would leave no team with room for them.
    std::vector<int> order(parties.size());
    std::vector<int> priority(parties.size());
    int seats = std::reduce(teams.begin(), teams.end());
    for (int party = 0; party < std::ssize(parties); ++party) {
        order[party] = party;
        priority[party] = parties[party] <= seats ? parties[party] : 0;
        seats -= priority[party];
    }
    sort_by(order, [&](int party) { return -priority[party]; });

    std::vector<int> room(teams.begin(), teams.end());
    const auto first_team = [&](int size, bool empty) {
        for (int team = 0; team < std::ssize(teams); ++team) {
            if (room[team] >= size && (!empty || room[team] == teams[team])) return team;
        }
        return int{none};
    };
    std::vector<int> places(parties.size(), none);
    for (const int party : order) {
        int& team = places[party];
        team = first_team(parties[party], true);
        if (team == none) team = first_team(parties[party], false);
        if (team != none) room[team] -= parties[party];
    }
    return places;
}

}  // namespace ringfall::serve
