#include "modes/pursuit/bots/capture_order.hpp"

namespace ringfall::pursuit {
namespace {

struct OrderSearch {
    const Map& map;
    std::span<const Sighting* const> chicks;
    Length slack;
    PlanDiscount discount;
    CaptureOrder best;

    // `left` has a bit for each chick still free.
    void extend(const Leg& from, unsigned left, CaptureOrder so_far, Ratio weight) {
        if (left == 0) best = so_far;
        for (std::size_t i = 0; i < chicks.size(); ++i) {
            if ((left >> i & 1U) == 0) continue;
            const Leg leg = next_leg(map, from, *chicks[i], slack);
            CaptureOrder order{so_far.first, so_far.time + times(leg.time - from.time, weight)};
            if (order.first == none) {
                order.first = chicks[i]->id;
                order.time += order.first == discount.chased ? 0 : discount.switching;
            }
            if (order.time < best.time)
                extend(leg, left & ~(1U << i), order, times(weight, discount.next_leg));
        }
    }
};

}  // namespace

Leg next_leg(const Map& map, const Leg& from, const Sighting& chick, Length slack) {
    const Seconds spent = std::min(from.time, prediction_time);
    Sighting then = chick;
    then.position = place_after(map, chick, spent);
    const Interception meeting = intercept(map, from.eagle, then, slack, prediction_time - spent);
    Leg leg{from.eagle, from.time + meeting.way.time};
    leg.eagle.position = meeting.point;
    leg.eagle.heading = meeting.way.arrival;
    return leg;
}

CaptureOrder quickest_order(const Map& map, const Sighting& eagle,
                            std::span<const Sighting* const> chicks, Length slack,
                            const PlanDiscount& discount) {
    OrderSearch search{map, chicks, slack, discount};
    search.extend({eagle}, (1U << chicks.size()) - 1, {none, 0}, one);
    return search.best;
}

}  // namespace ringfall::pursuit
