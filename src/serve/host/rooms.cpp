#include "serve/host/rooms.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "io/warnings.hpp"
#include "netsim/catalogue.hpp"

namespace ringfall::serve {
namespace {

constexpr std::size_t finished_listed = 20;

// Each thread has a heap of its own, which would otherwise stay as large as its largest match.
void return_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace

Rooms::Rooms(EventLoop& loop, const ServedScenario& scenario, const RoomsConfig& config,
             Archive& archive, SeatKeeper& seats, Listeners listeners)
    : loop_(loop),
      scenario_(scenario),
      config_(config),
      archive_(archive),
      seats_(seats),
      listeners_(std::move(listeners)) {}

bool Rooms::is_open() const {
    return !closed_ && opened_ < config_.matches.value_or(INT32_MAX);
}

void Rooms::open(const MatchPlan& plan) {
    if (status().free_rooms == 0 || running_.contains(plan.id)) return;
    const GamePtr& game = scenario_.queue(plan.queue).networked;
    const Seed seed = config_.seed ? *config_.seed + opened_ : random_number();
    ++opened_;
    auto thread = std::make_unique<RoomThread>(game, plan, seed, config_.room, archive_,
                                               listeners_for(plan.id));
    seats_.open_match(plan, game->scenario,
                      [room = thread.get()](RoomCall call) { room->post(std::move(call)); });
    const int people = narrow(std::ssize(plan.entrants));
    const int agents = game->scenario.agent_count();
    running_[plan.id] = {{plan.id, plan.queue, people, agents}, 0, std::move(thread)};
    listeners_.log(
        fmt::format("{} begins: {}, {} of {} seats taken", plan.id, plan.queue, people, agents));
    listeners_.changed();
}

// Each hands what it is given over to the loop's thread.
RoomThread::Listeners Rooms::listeners_for(const std::string& id) {
    return {[this, id](RoomOutput output) {
                loop_.post([this, id, output = std::move(output)]() mutable {
                    seats_.deliver(id, output);
                });
            },
            [this, id](RoomFigures figures) {
                loop_.post([this, id, figures = std::move(figures)] { count(id, figures); });
            },
            [this, id](RoomEnding ending) {
                loop_.post([this, id, ending = std::move(ending)] { end(id, ending); });
            }};
}

void Rooms::count(const std::string& id, const RoomFigures& figures) {
    merge(metrics_, figures.metrics);
    worst_second_ = std::max(worst_second_, figures.worst_second);
    Running& room = running_.at(id);
    room.connected = figures.connected;
    room.match.alive = figures.alive;
    room.match.seconds = figures.seconds;
}

void Rooms::end(const std::string& id, const RoomEnding& ending) {
    seats_.close_match(id, ending.result);
    if (!ending.result.empty()) {
        ++finished_count_;
        finished_.push_front({id, running_.at(id).match.queue, ending.has_replay});
        if (finished_.size() > finished_listed) finished_.pop_back();
    }
    running_.erase(id);
    return_free_memory();
    for (const std::string& fault : ending.faults) warn(fmt::format("{}: {}", id, fault));
    had_faults_ = had_faults_ || !ending.faults.empty();
    listeners_.log(fmt::format("{} ends: {}", id, ending.summary));
    listeners_.changed();
}

void Rooms::close(bool at_once) {
    closed_ = true;
    for (const auto& [id, room] : running_) {
        if (at_once) room.thread->stop();
    }
    listeners_.changed();
}

ServerStatus Rooms::status() const {
    ServerStatus status{.free_rooms = is_open() ? config_.rooms - running() : 0};
    for (const auto& [id, room] : running_) status.matches.push_back(room.match);
    return status;
}

void Rooms::describe(ProcessStatus& status) const {
    const auto add = [&status](const char* name, const char* help, auto value) {
        status.figures.push_back({name, help, static_cast<double>(value)});
    };
    int connected = 0;
    for (const auto& [id, room] : running_) connected += room.connected;
    add("rooms", "Rooms", config_.rooms);
    add("rooms_running", "Rooms with a match", running());
    add("clients", "Players and spectators in rooms", connected);
    add("matches_total", "Matches played to their end", finished_count_);
    add("worst_second_bytes", "Most bytes to one room's clients in a second", worst_second_);
    add("sent_bytes_total", "Bytes of the game sent", metrics_.bytes_down);
    add("sent_packets_total", "UDP packets sent", metrics_.packets_down);
    add("received_packets_total", "UDP packets let through", metrics_.packets_up);
    add("rejected_packets_total", "UDP packets that were forged, replayed or too many",
        seats_.packets_rejected());
    add("malformed_packets_total", "UDP packets with a key and no sense",
        metrics_.packets_malformed);
    add("updates_total", "Updates sent", metrics_.updates);
    add("inputs_total", "Commands received", metrics_.inputs);
    add("rejected_inputs_total", "Commands dropped or corrected", metrics_.inputs_rejected);
    if (config_.room.audit) {
        add("audited_positions_total", "Positions checked", metrics_.positions_checked);
        add("leaks_total", "Positions sent of hidden enemies", metrics_.leaks);
        add("desyncs_total", "Positions sent that were not the true ones", metrics_.desyncs);
    }
    status.finished.assign(finished_.begin(), finished_.end());
    status.metrics = &metrics_;
}

}  // namespace ringfall::serve
