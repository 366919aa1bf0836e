#pragma once

#include "replay/playback.hpp"
#include "view/viewer/cutter.hpp"

namespace ringfall::viewer {

// Shows a live match to the cutters, reading of a quiet table only the rows that changed.
class LiveFeed {
public:
    LiveFeed(const Schema& recorded, std::vector<Cutter>& cutters)
        : layouts_(&recorded.tables), cutters_(&cutters) {}

    // At every tick, in order.
    void take(const Playback& playback);

private:
    bool follows_changes(const Cutter& cutter) const;
    void take_whole(const Playback& playback);

    // False if the table may have changed all over.
    bool take_changes(const Match& match, std::size_t table);

    const std::vector<Layout>* layouts_;
    std::vector<Cutter>* cutters_;
    const Game* game_ = nullptr;  // a fork goes on in a new match, of another game
    bool same_layouts_ = false;
    Snapshot state_;
    Cells row_;
    std::vector<std::size_t> changes_taken_;
};

}  // namespace ringfall::viewer
