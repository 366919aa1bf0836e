#pragma once

#include <mutex>

#include "io/output_file.hpp"
#include "lab/run/observer.hpp"
#include "lab/run/origin.hpp"
#include "replay/recorder.hpp"
#include "serve/room/games.hpp"

// Where matches land: a replay each, and a row of their queue's results store.

namespace ringfall::serve {

// Rooms on several threads may share it.
class Archive {
public:
    // Fails now if the folder cannot be written, or a store holds matches of another scenario.
    // `store` is that of the scenario's own queue, and those of the others lie beside it.
    Archive(const ServedScenario& scenario, std::filesystem::path folder,
            const std::filesystem::path& store);

    std::filesystem::path file(const std::string& name) const { return folder_ / name; }

    void add(const std::string& queue, lab::MatchRecord match);

private:
    struct Store {
        std::filesystem::path path;
        lab::Origin origin;
        GamePtr game;
    };

    std::filesystem::path folder_;
    std::map<std::string, Store> stores_;  // by queue
    std::mutex mutex_;
};

// One match on its way into the archive. A file that cannot be written does not stop the match: it
// is noted among the faults.
class MatchRecording {
public:
    MatchRecording(Archive& archive, const Game& game, const MatchPlan& plan, Seed seed);

    // As a Watcher.
    void watch(const Match& match, std::span<const Command> commands);

    // After the match's end. Returns whether the replay is there.
    bool finish(const MatchResult& result);

    // For a match that is cut short. What was played becomes ID-stopped.rfr, and the store gets no
    // row.
    void stop(const Match& match);

    const std::vector<std::string>& faults() const { return faults_; }

private:
    void with_recorder(const std::function<void()>& work);

    Archive& archive_;
    const MatchPlan& plan_;
    Seed seed_;
    lab::Observer observer_;
    std::optional<OutputFile> file_;
    std::optional<Recorder> recorder_;
    std::vector<std::string> faults_;
};

}  // namespace ringfall::serve
