#include "engine/small_mode/tick_share.hpp"

#include "support/catch.hpp"

using namespace ringfall;

TEST_CASE("a tick's share of an amount is that of share_of_second()") {
    for (const std::int32_t rate : {1, 7, 20, 240}) {
        for (Tick tick = 0; tick < 2 * rate; ++tick) {
            for (const Fixed amount : {0, 1, rate - 1, 35'000, metres(2'000), (1 << 29) - 1})
                REQUIRE(TickShare(tick, rate).of(amount) == share_of_second(amount, tick, rate));
        }
    }
}
