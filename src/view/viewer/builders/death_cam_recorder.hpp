#pragma once

#include "view/viewer/clip.hpp"

namespace ringfall::viewer {

// Asks the rules what each victim sees in its last seconds, and adds that to the clip's sight
// samples. Of very many deaths it takes the last ones, and says so in the clip's notices.
class DeathCamRecorder {
public:
    // The clip has its effect tracks already, so the deaths to come are known.
    explicit DeathCamRecorder(Clip& clip);

    void watch(const Match& match);

private:
    struct Death {
        Tick tick = 0;
        AgentId victim = none;
        bool watched = false;
        std::vector<AgentId> seen;
    };

    void keep_last_deaths(const Match& match);

    Clip* clip_;
    std::vector<Death> deaths_;
};

}  // namespace ringfall::viewer
