#include "modes/pursuit/bots/survey.hpp"

#include "modes/pursuit/bots/flying.hpp"
#include "modes/pursuit/chain.hpp"
#include "support/test_match.hpp"

using namespace ringfall;
using namespace ringfall::pursuit;
using namespace testing;

namespace {

std::optional<std::size_t> hen_up_the_chain(std::span<const Sighting> birds, std::size_t link) {
    while (birds[link].role == Role::chick) {
        const std::size_t leader = leader_of(birds, link).value();
        if (!within(birds[link].position, birds[leader].position, metres(5))) return std::nullopt;
        link = leader;
    }
    return link;
}

}  // namespace

TEST_CASE("a survey of a crowd answers as a pass over every bird does") {
    TestMatch<Commands, Events> hunt(R"({"mode": "pursuit", "map": {"size": [300, 300]}, "agents": [
        {"role": "chick", "count": 10}, {"role": "hen", "count": 30},
        {"role": "chick", "count": 20}, {"role": "eagle", "count": 20, "bot": "random"},
        {"role": "chick", "count": 20, "bot": "random"},
        {"role": "eagle", "count": 20, "speed": 9, "bot": "random"}]})");
    hunt.let_bots_play(30);
    Survey survey;
    survey.look(hunt.match());
    const std::span<const Sighting> birds = survey.view().birds;
    REQUIRE(birds.size() == 120);
    CHECK(survey.brood_of(10).size() == 10);  // she has none of her own, so those before her
    CHECK(survey.brood_of(39).size() == 40);

    int own_places = 0;
    for (std::size_t slot = 0; slot < birds.size(); ++slot) {
        const Sighting& bird = birds[slot];
        const Vec2 place = bird.position + Vec2{metres(7), 0};
        const Sighting* nearest = nullptr;
        Length clearance = INT32_MAX;
        bool own = true;
        for (const Sighting& eagle : birds) {
            if (eagle.role != Role::eagle) continue;
            if (nearest == nullptr || distance_squared(eagle.position, place) <
                                          distance_squared(nearest->position, place))
                nearest = &eagle;
            const Vec2 soon = place_after(*hunt.match().scenario().map, eagle, seconds(1));
            clearance = std::min(clearance, distance(soon, place));
            own = own && !controls(eagle, bird, place);
        }
        CHECK(survey.nearest(Role::eagle, place) == nearest);
        CHECK(survey.clearance_soon(place) == clearance);
        CHECK(survey.in_cell_of(bird, place) == own);
        own_places += own ? 1 : 0;
        if (bird.role == Role::chick)
            CHECK(survey.guardian_of(slot) == hen_up_the_chain(birds, slot));
    }
    CHECK(own_places > 0);
    CHECK(own_places < 120);
}
