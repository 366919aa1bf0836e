#include "view/viewer/filming.hpp"

#include <algorithm>

#include "replay/describe.hpp"
#include "replay/playback.hpp"
#include "view/viewer/cutter.hpp"
#include "view/viewer/scenery.hpp"

namespace ringfall::viewer {
namespace {

constexpr int horizon_directions = 64;
constexpr int horizons_a_second = 2;

std::vector<Score> scores_of(const Replay& replay, const Look& look) {
    std::vector<Stencil> stencils;
    std::vector<Score> scores;
    for (const Cue& cue : look.cues) {
        stencils.emplace_back(cue, replay.header().schema);
        scores.push_back({cue.effect, stencils.back().legend()});
    }
    TickReader reader(replay);
    for (Tick tick = 0; tick <= replay.ticks(); ++tick) {
        for (const Event& event : reader.at(tick).events) {
            for (std::size_t i = 0; i < stencils.size(); ++i) {
                if (stencils[i].source() == static_cast<std::size_t>(event.kind))
                    scores[i].moments.push_back({tick, *stencils[i].apply(event.values)});
            }
        }
    }
    return scores;
}

// Asks the rules what each victim sees in its last seconds.
class Witness {
public:
    explicit Witness(Film& film) : film_(&film) {
        for (const Score& score : film.scores) {
            if (score.effect != Effect::kill) continue;
            for (const Moment& kill : score.moments)
                deaths_.push_back({kill.tick, kill.sprite[Channel::agent]});
        }
        std::ranges::stable_sort(deaths_, {}, &Death::tick);
    }

    void watch(const Match& match) {
        const Scenario& scenario = match.scenario();
        const Tick tick = match.tick();
        const Tick horizon_ticks = std::max(1, scenario.tick_rate / horizons_a_second);
        for (auto death = std::ranges::upper_bound(deaths_, tick, {}, &Death::tick);
             death != deaths_.end() && death->tick - tick <= death_cam_seconds * scenario.tick_rate;
             ++death) {
            if (death->victim < 0 || death->victim >= scenario.agent_count()) continue;
            const bool survey = !death->watched || (death->tick - 1 - tick) % horizon_ticks == 0;
            const std::optional<Sight> sight =
                scenario.rules->sight(match, death->victim, survey ? horizon_directions : 0);
            if (!sight || (!survey && sight->agents == death->seen)) continue;
            death->watched = true;
            death->seen = sight->agents;
            film_->glances.push_back({tick, death->victim, *sight});
        }
    }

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

// Shows a live match to the cutters, reading of a quiet table only the rows that changed.
class LiveFeed {
public:
    LiveFeed(const Schema& recorded, std::vector<Cutter>& cutters)
        : layouts_(&recorded.tables), cutters_(&cutters) {}

    void take(const Playback& playback) {
        const Match& match = playback.match();
        const bool fresh = std::exchange(game_, &playback.game()) != &playback.game();
        // Under another build's layouts, every table must be reshaped.
        if (fresh) same_layouts_ = *layouts_ == match.scenario().schema.tables;
        if (fresh || !same_layouts_) return take_whole(playback);
        for (std::size_t table = 0; table < layouts_->size(); ++table) {
            if (!(*layouts_)[table].quiet) match.tables()[table]->save(state_[table]);
        }
        for (std::size_t table = 0; table < layouts_->size(); ++table) {
            if ((*layouts_)[table].quiet && !take_changes(match, table))
                return take_whole(playback);
        }
        for (Cutter& cutter : *cutters_) {
            if (!follows_changes(cutter)) cutter.take(match.tick(), state_);
        }
    }

private:
    static std::span<const Id> changes_of(const Match& match, std::size_t table) {
        return static_cast<const QuietTable*>(match.tables()[table])->changes();
    }

    bool follows_changes(const Cutter& cutter) const {
        const Stencil& stencil = cutter.stencil();
        return (*layouts_)[*stencil.source()].quiet && stencil.joined_tables().empty();
    }

    void take_whole(const Playback& playback) {
        state_ = playback.state();
        for (Cutter& cutter : *cutters_) cutter.take(playback.tick(), state_);
        changes_taken_.assign(layouts_->size(), 0);
        for (std::size_t table = 0; same_layouts_ && table < layouts_->size(); ++table) {
            if ((*layouts_)[table].quiet)
                changes_taken_[table] = changes_of(playback.match(), table).size();
        }
    }

    // False if the table may have changed all over.
    bool take_changes(const Match& match, std::size_t table) {
        const std::span<const Id> changes = changes_of(match, table);
        for (const Id id : changes.subspan(std::exchange(changes_taken_[table], changes.size()))) {
            if (id == none) return false;
            static_cast<const QuietTable*>(match.tables()[table])->save_row(id, row_);
            Cells& cells = state_[table];
            cells.resize(std::max(cells.size(), (id + 1) * row_.size()));
            std::ranges::copy(row_, &cells[id * row_.size()]);
            for (Cutter& cutter : *cutters_) {
                if (cutter.stencil().source() == table && follows_changes(cutter))
                    cutter.take_row(match.tick(), row_, state_);
            }
        }
        return true;
    }

    const std::vector<Layout>* layouts_;
    std::vector<Cutter>* cutters_;
    const Game* game_ = nullptr;
    bool same_layouts_ = false;
    Snapshot state_;
    Cells row_;
    std::vector<std::size_t> changes_taken_;
};

// Returns why it stopped early, if it did.
std::string film_live(Playback& playback, const FilmOptions& options, std::vector<Cutter>& cutters,
                      Film& film) {
    LiveFeed feed(film.replay->header().schema, cutters);
    Witness witness(film);
    while (playback.faithful()) {
        feed.take(playback);
        if (options.death_cams) witness.watch(playback.match());
        film.exact_until = playback.tick();
        if (film.exact_until == film.ticks) return {};
        if (playback.at_end()) break;
        playback.step();
    }
    return fmt::format("this build ({}) plays it differently from {}, which wrote it", build_name(),
                       film.replay->header().build);
}

void take_events(const Film& film, Tick tick, std::vector<Cutter>& cutters) {
    for (const Score& score : film.scores) {
        const bool locates = score.legend.has(Channel::x) && score.legend.has(Channel::agent);
        for (const Moment& moment :
             std::ranges::equal_range(score.moments, tick, {}, &Moment::tick)) {
            const AgentId agent = moment.sprite[Channel::agent];
            for (Cutter& cutter : cutters) {
                if (locates) cutter.move_body(tick, agent, moment.sprite.position());
                if (score.effect == Effect::kill) cutter.end_body(tick, agent);
            }
        }
    }
}

void film_keyframes(std::vector<Cutter>& cutters, const Film& film) {
    for (Tick tick = film.exact_until + 1; tick <= film.replay->ticks(); ++tick) {
        if (!film.replay->has_keyframe(tick)) {
            take_events(film, tick, cutters);
            continue;
        }
        const Snapshot state = film.replay->keyframe(tick);
        for (Cutter& cutter : cutters) cutter.take(tick, state);
    }
}

}  // namespace

Film film_of(const Replay& replay, const FilmOptions& options) {
    const Header& header = replay.header();
    Film film{.replay = &replay, .ticks = options.until.value_or(replay.ticks())};
    film.arena = scenery_of(replay, options.arena, film.notices);

    std::optional<Playback> playback;
    std::string obstacle;
    try {
        playback.emplace(replay, film.arena);
    } catch (const ReplayError& error) {
        if (error.fault() == Fault::corrupt) throw;
        obstacle = error.what();
    }

    const Look look = look_for(header, playback ? &playback->game() : nullptr);
    film.scores = scores_of(replay, look);
    std::vector<Cutter> cutters;
    for (const Shape& shape : look.shapes) {
        const Stencil stencil(shape, header.schema, header.tick_rate);
        if (stencil.source()) cutters.emplace_back(shape.figure, stencil, header.schema);
    }

    if (!options.simulate) obstacle = "it was not to be re-simulated";
    if (obstacle.empty()) obstacle = film_live(*playback, options, cutters, film);
    if (!obstacle.empty()) {
        film_keyframes(cutters, film);
        film.notices.push_back(fmt::format(
            "Shown from keyframes and events from {} on, so movement is approximate: {}.",
            moment_text(film.exact_until + 1, header.tick_rate), obstacle));
    }
    for (Cutter& cutter : cutters) film.reels.push_back(cutter.finish(replay.ticks()));
    return film;
}

}  // namespace ringfall::viewer
