#pragma once

#include "engine/small_mode/box_tree.hpp"
#include "modes/tanks/flight.hpp"
#include "modes/tanks/observation.hpp"
#include "modes/tanks/settings.hpp"

namespace ringfall::tanks {

// Which bullets a tank minds in a crowd: of those that can hurt it, the ones that come nearest
// in so many ticks, but none that stays beyond `reach` on an axis.
struct BulletsMinded {
    std::size_t most = 0;
    Tick ticks = 0;
    Length reach = max_map_side;
};

// Cuts the field down to what is near one tank, so that a decision costs no more in a larger crowd.
class Vicinity {
public:
    static constexpr std::size_t most_tanks = 24;  // of the enemies, and as many of the mates

    static constexpr bool is_crowd(std::size_t tanks) { return tanks > most_tanks + 1; }

    // The match has changed.
    void forget() {
        has_tanks_ = false;
        bullet_ticks_.reset();
    }

    // The whole field, unless that is a crowd. Then the tank is left out, and the other rows keep
    // their order. The answer is valid until the next call.
    Observation of(const Scenario& scenario, const Observation& field, const Tank& self,
                   const BulletsMinded& minded);

private:
    void find_tanks(const Scenario& scenario, std::span<const Tank> tanks, const Tank& self);
    void find_bullets(const Scenario& scenario, std::span<const Bullet> bullets, const Tank& self,
                      const BulletsMinded& minded);

    bool has_tanks_ = false;
    BoxTree tank_tree_;
    std::optional<Tick> bullet_ticks_;  // of the ways in `bullet_tree_`
    BoxTree bullet_tree_;
    std::vector<Flight> flights_;

    // Only for their storage.
    std::vector<Neighbour> found_;
    std::vector<Tank> tanks_;
    std::vector<Bullet> bullets_;
};

}  // namespace ringfall::tanks
