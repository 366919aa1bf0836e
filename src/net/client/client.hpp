#pragma once

#include "net/client/interpolation.hpp"
#include "net/client/prediction.hpp"
#include "net/wire/datagrams.hpp"

namespace ringfall::net {

// One player's end of the connection. Of the match it knows the scenario, and what datagrams tell
// it. It knows nothing of what carries them, or of who gives the orders.
//
// A frame is receive() for what has come, begin_frame(), any orders, and end_frame(). There is one
// frame for each tick of the match.
class Client {
public:
    // Shown each update that is applied, with the entities as they were decoded.
    using UpdateListener =
        std::function<void(const Update&, std::span<const ClientSnapshot::Version>)>;

    Client(const Scenario& scenario, int peer, const NetConfig& config, NetMetrics& metrics);

    void receive(ByteView datagram, Micros now, const UpdateListener& listener = {});
    void begin_frame(Micros now);
    void end_frame(Micros now, Outbox& outbox);

    // One that is given between frames belongs to the next. `view` matters to a Fire alone.
    void order(const Command& command, Moment view = 0);
    void spectate(AgentId subject) { requests_.push(Requests::pack(Spectate{subject})); }

    // For a client that loses no update, and passes each on over a slower link. From now on it
    // acknowledges only what has arrived at the far end, so the server measures the whole way.
    void acknowledge_up_to(std::int32_t sequence) { passed_on_ = sequence; }

    // It has a keyframe whose hash matched, and all the news that it missed.
    bool live() const { return caught_up_ && verified_epoch_ >= *caught_up_; }
    Micros last_update() const { return arrival_; }

    std::int32_t frame() const { return frame_; }
    std::int32_t played_frame() const { return played_frame_; }
    std::int32_t epoch() const { return epoch_; }
    AgentId subject() const { return subject_; }
    const ClientSnapshot& snapshot() const { return snapshot_; }

    // Others are shown as they were at view(), and oneself as one will be at tick().
    Moment view() const { return view_; }
    Tick tick() const { return prediction_.tick_of(frame_); }
    const std::optional<Self>& self() const { return self_; }

    std::span<const News> news() const { return news_; }
    std::span<const CamFrame> death_cam() const { return death_cam_; }  // the last, so far
    std::span<const Noise> noises() const { return noises_; }           // since the last frame

private:
    bool read_update(ByteView message, Micros now, const UpdateListener& listener);
    void take_newest(Micros now);
    void take_notice(const Record& notice);
    void rejoin();

    const Scenario& scenario_;
    int peer_;
    Micros interpolation_;
    NetMetrics& metrics_;
    Sender sender_;
    Receiver receiver_;
    ReliableSender requests_;
    ReliableReceiver notices_;

    std::int32_t joins_ = 0;
    std::optional<std::int32_t> caught_up_;  // the epoch that answered the last Join
    std::int32_t verified_epoch_ = 0;
    std::int32_t epoch_ = 0;
    Receipt receipt_;
    std::optional<std::int32_t> passed_on_;
    Micros arrival_ = 0;            // of the newest update
    std::optional<Micros> offset_;  // when tick 0 would have arrived, smoothed
    Report report_;                 // the last
    Micros reported_ = 0;

    std::int32_t frame_ = 0;
    std::int32_t played_frame_ = 0;
    std::vector<Input> unplayed_;
    Prediction prediction_;
    std::optional<Self> self_;
    Moment view_ = 0;
    AgentId subject_ = none;
    ClientSnapshot snapshot_;
    std::vector<News> news_;
    std::vector<CamFrame> death_cam_;
    std::vector<Noise> noises_;

    // Scratch.
    Update update_;
    std::vector<ClientSnapshot::Version> versions_;
    Bytes message_;
};

}  // namespace ringfall::net
