#pragma once

#include "modes/tanks/bots/danger.hpp"

namespace ringfall::tanks {

inline constexpr int max_search_depth = 40;

struct Horizon {
    int depth = 0;      // ticks that are searched, from 1 to `max_search_depth`
    int foresight = 0;  // further ticks in which bullets count as virtual ones
};

struct Verdict {
    // The first moves to choose from; never empty. Of those that are `safe`, they lead where no
    // virtual bullet comes, or where it comes last. If none is safe, they put off the hit longest.
    MoveSet best = 0;
    // Each of these starts a way through `depth` ticks without a hit.
    MoveSet safe = 0;
    std::int32_t work = 0;  // places and bullets visited
};

// Finds a tank's safe first moves without trying 5^depth sequences. After k ticks the tank is on a
// lattice, in the diamond of places at most k moves away; each place holds the set of first moves
// that lead there unhurt, and hands it on to its neighbours. Once it is made, it allocates nothing
// for up to `usual_threats`.
class Lookahead {
public:
    static constexpr std::size_t usual_threats = 1024;

    Lookahead() { arrivals_.reserve(usual_threats); }

    // The rim, and the whole diamond only if the rim has no escape.
    Verdict decide(const Mover& mover, std::span<const Threat> threats, Horizon horizon);

    // Only the places k moves away at step k, and those one behind them, which the first move
    // `stay` needs: O(depth^2). It misses escapes that wait longer or double back.
    Verdict search_rim(const Mover& mover, std::span<const Threat> threats, Horizon horizon);

    // Every reachable place: O(depth^3), and `safe` is exact.
    Verdict search_all(const Mover& mover, std::span<const Threat> threats, Horizon horizon);

private:
    static constexpr int side = 2 * max_search_depth + 3;
    static constexpr int most_lanes = 256;  // virtual bullets; any more are left out

    template <class Value>
    struct Lattice {
        std::array<Value, std::size_t{side} * side> values{};

        Value& operator()(int x, int y) { return values[(y + side / 2) * side + x + side / 2]; }
    };

    struct Place {
        std::array<MoveSet, 2> firsts{};  // after an even and an odd number of ticks
        MoveSet hit = 0;                  // moves from here that meet a bullet in this tick
        MoveSet open = 0;                 // moves that the walls allow; 0 until they are asked
    };

    // A bullet that may come near a place before the search ends, but only in these ticks.
    struct Arrival {
        Tick first = 0;
        Tick last = 0;
        std::size_t threat = 0;
    };

    Verdict search(int lag);
    void mark_hits(int tick);
    void mark_hits_of(const Threat& threat, int tick);
    MoveSet spread(int tick);
    int free_moves(Place& place, int x, int y, int tick) const;
    MoveSet best_sheltered(MoveSet safe);
    Tick grace_at(Vec2 place, std::span<const Threat* const> lanes, Tick to_beat);

    template <class Visit>
    void for_each_place(int tick, Vec2 low, Vec2 high, Visit&& visit);

    void prepare(const Mover& mover, std::span<const Threat> threats, Horizon horizon);
    Vec2 position_of(int x, int y) const {
        return mover_.position + Vec2{x * mover_.stride, y * mover_.stride};
    }

    Mover mover_;
    Divider per_stride_{1};
    std::span<const Threat> threats_;
    Horizon horizon_;
    int open_ground_ = 0;  // for so many moves, no wall is in the way
    int lag_ = 0;          // how many moves behind the rim a place may be
    std::int32_t work_ = 0;
    bool cornered_ = false;  // the last search found no place that can be escaped from
    std::vector<Arrival> arrivals_;
    Box reached_;  // of the lattice, round the places where the tank may be now
    Box used_;     // round those that a search has written to
    Lattice<Place> places_;
};

// Whether the bullet comes near enough to matter to a search.
bool in_view(const Threat& threat, const Mover& mover, Horizon horizon);

}  // namespace ringfall::tanks
