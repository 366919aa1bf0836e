#pragma once

#include "replay/playback.hpp"
#include "replay/recorder.hpp"

namespace ringfall {

struct Verdict {
    std::optional<Fault> fault;
    Tick tick = 0;  // the first bad one
    std::string message;
    Tick ticks = 0;        // re-simulated
    bool partial = false;  // the replay is sound, but stops before its match ends

    bool ok() const { return !fault; }
};

// Checks replays one after another, building a map only when it changes. One for each thread.
class Verifier {
public:
    explicit Verifier(BotCatalog bots = nullptr) : bots_(bots) {}

    // Re-simulates the recorded commands, and compares every tick's hash and events, every
    // keyframe and the result. With bots, they must also give those commands.
    Verdict verify(const Replay& replay);

    // The same for any bytes at all.
    Verdict verify(std::string bytes);

    // Records what this build makes of the replay: of its commands or, with bots, of its scenario.
    void rerecord(const Replay& replay, const ByteSink& sink, const RecordOptions& options);

private:
    BotCatalog bots_;
    LevelPtr level_;
};

}  // namespace ringfall
