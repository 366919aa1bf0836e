#pragma once

#include "view/viewer/film.hpp"

namespace ringfall::viewer {

// Asks the rules what each victim sees in its last seconds, and adds that to the film's glances.
class Witness {
public:
    // The film has its scores already, so the deaths to come are known.
    explicit Witness(Film& film);

    void watch(const Match& match);

private:
    struct Death {
        Tick tick = 0;
        AgentId victim = none;
        bool watched = false;
        std::vector<AgentId> seen;
    };

    Film* film_;
    std::vector<Death> deaths_;
};

}  // namespace ringfall::viewer
