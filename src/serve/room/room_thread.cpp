#include "serve/room/room_thread.hpp"

#include "io/text.hpp"
#include "serve/clock.hpp"
#include "serve/room/match_json.hpp"

namespace ringfall::serve {
namespace {

// A room that falls further behind than this does not hurry to catch up.
constexpr Micros longest_catch_up = 250 * net::millisecond;

// "21:07, won by Ada; flagged: Eve (aim_snaps)".
std::string summary_of(const Room& room, const Json& result) {
    const royale::World& world = room.world();
    const auto winners = result["winners"].get<std::vector<std::string>>();
    std::string summary = fmt::format("{}, {}", clock_time(world.tick(), world.tick_rate()),
                                      winners.empty() ? "no winner" : "won by " + joined(winners));
    std::vector<std::string> flags;
    for (const AgentId agent : room.game().seating.external_seats) {
        const net::Suspicions suspicions = room.suspicions(agent);
        for (std::size_t i = 0; i < suspicions.size(); ++i) {
            if (!suspicions[i]) continue;
            flags.push_back(
                fmt::format("{} ({})", world.scenario.roster[agent].name, net::suspicion_names[i]));
        }
    }
    return flags.empty() ? summary : summary + "; flagged: " + joined(flags);
}

}  // namespace

RoomThread::RoomThread(GamePtr game, MatchPlan plan, Seed seed, const RoomConfig& config,
                       Archive& archive, Listeners listeners)
    : game_(std::move(game)),
      plan_(std::move(plan)),
      seed_(seed),
      config_(config),
      archive_(archive),
      listeners_(std::move(listeners)),
      thread_([this] { run(); }) {}

RoomThread::~RoomThread() {
    stop();
    thread_.join();
}

void RoomThread::post(RoomCall call) {
    const std::lock_guard lock(mutex_);
    calls_.push_back(std::move(call));
}

// A fault of one room leaves the others playing.
void RoomThread::run() {
    RoomEnding ending{.summary = "stopped"};
    try {
        Room room(*game_, plan_, seed_, config_, steady_now());
        while (!stopping_ && !room.may_begin(await_tick(room))) send_output(room);
        if (!stopping_) play(room, ending);
        listeners_.output(room.take_output());
        listeners_.figures(room.take_figures());
    } catch (const std::exception& error) {
        ending.faults.emplace_back(error.what());
    }
    listeners_.ended(std::move(ending));
}

void RoomThread::play(Room& room, RoomEnding& ending) {
    const Match& match = room.runner().match();
    MatchRecording recording(archive_, room.game(), plan_, seed_);
    const Watcher watch = [&](const Match&, std::span<const Command> commands) {
        recording.watch(match, commands);
    };
    const auto play_a_tick = [&] {
        const Micros began = await_tick(room);
        room.tick(steady_now(), began, watch);
        send_output(room);
        return room.is_deserted(began);
    };
    watch(match, {});
    bool deserted = false;
    while (!match.over() && !stopping_ && !deserted) deserted = play_a_tick();
    if (deserted) room.play_out(watch);
    if (!match.over()) {
        recording.stop(match);
        ending.faults = recording.faults();
        return;
    }

    Json result = result_json(room.game(), room.world());
    const bool saved = recording.finish(room.runner().result());
    result["replay"] = saved ? Json(fmt::format("/replays/{}.rfr", plan_.id)) : Json();
    result["viewer"] = saved ? Json(fmt::format("/replays/{}.html", plan_.id)) : Json();
    ending = {to_line(result), saved, summary_of(room, result), recording.faults()};
    room.announce(ending.result);
    while (!deserted && !stopping_ && room.has_guests()) play_a_tick();
}

// Returns the time at which it woke.
Micros RoomThread::await_tick(Room& room) {
    const Micros now = steady_now();
    next_tick_ = std::max(next_tick_ + net::time_of(1, game_->scenario.tick_rate),
                          outputs_sent_ == 0 ? now : now - longest_catch_up);
    std::this_thread::sleep_for(std::chrono::microseconds(next_tick_ - now));
    const Micros woke = steady_now();
    std::vector<RoomCall> calls;
    {
        const std::lock_guard lock(mutex_);
        calls.swap(calls_);
    }
    for (const RoomCall& call : calls) call(room);
    return woke;
}

void RoomThread::send_output(Room& room) {
    listeners_.output(room.take_output());
    if (outputs_sent_++ % game_->scenario.tick_rate == 0) listeners_.figures(room.take_figures());
}

}  // namespace ringfall::serve
