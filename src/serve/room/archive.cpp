#include "serve/room/archive.hpp"

#include "lab/store/writer.hpp"

namespace ringfall::serve {
namespace {

// A process that is killed loses no more of a match than this.
constexpr Seconds block_time = seconds(2);

}  // namespace

Archive::Archive(const ServedScenario& scenario, std::filesystem::path folder,
                 const std::filesystem::path& store)
    : folder_(std::move(folder)) {
    make_folder(folder_);
    const OutputFile trial(file(new_match_id(0) + ".rfr"));
    for (const QueueGame& queue : scenario.queues) {
        const bool usual = queue.name == scenario.offering.usual_queue;
        std::filesystem::path path = store;
        if (!usual) {
            path.replace_filename(fmt::format("{}-{}{}", store.stem().string(), queue.name,
                                              store.extension().string()));
        }
        const lab::Origin origin = lab::origin_of(*queue.simulated, scenario.name, queue.overrides);
        try {
            if (usual || std::filesystem::exists(path)) const lab::StoreWriter check(path, origin);
        } catch (const Error& error) {
            fail("{} (--out names the folder, and --store the store)", error.what());
        }
        stores_[queue.name] = {path, origin, queue.simulated};
    }
}

void Archive::add(const std::string& queue, lab::MatchRecord match) {
    const std::lock_guard lock(mutex_);
    const Store& store = stores_.at(queue);
    // Naming the entrants has split the scenario's entries of agents.
    for (std::size_t id = 0; id < match.players.size(); ++id)
        match.players[id].group =
            lab::group_name(*store.game, store.game->scenario.roster[id].group);
    lab::StoreWriter(store.path, store.origin).add(match);
}

MatchRecording::MatchRecording(Archive& archive, const Game& game, const MatchPlan& plan, Seed seed)
    : archive_(archive), plan_(plan), seed_(seed), observer_(game) {
    try {
        file_.emplace(archive.file(plan.id + ".rfr"), OutputFile::IfUnfinished::keep);
        recorder_.emplace(
            header_of(game, seed), game.level->map(),
            [this](std::string_view bytes) { file_->write(bytes); },
            RecordOptions{.block_ticks = game.scenario.ticks(block_time)});
    } catch (const Error& error) {
        faults_.emplace_back(error.what());
    }
}

void MatchRecording::with_recorder(const std::function<void()>& work) {
    try {
        if (recorder_) work();
    } catch (const Error& error) {
        faults_.emplace_back(error.what());
        recorder_.reset();
    }
}

void MatchRecording::watch(const Match& match, std::span<const Command> commands) {
    observer_.watch(match, seed_);
    with_recorder([&] {
        recorder_->watch(match, commands);
        // So that there is something to repair from the first step on.
        if (match.tick() == 1) recorder_->flush(match);
    });
}

bool MatchRecording::finish(const MatchResult& result) {
    with_recorder([&] { file_->finish(); });
    // A seed in a store promises that `run` plays the match again. Only the replay can do that.
    lab::MatchRecord record = observer_.finish(result);
    record.name = plan_.id;
    record.seed.reset();
    try {
        archive_.add(plan_.queue, std::move(record));
    } catch (const Error& error) {
        faults_.emplace_back(error.what());
    }
    return recorder_.has_value();
}

void MatchRecording::stop(const Match& match) {
    with_recorder([&] {
        recorder_->stop(match);
        std::error_code stays_partial;
        std::filesystem::rename(file_->partial_path(), archive_.file(plan_.id + "-stopped.rfr"),
                                stays_partial);
    });
}

}  // namespace ringfall::serve
