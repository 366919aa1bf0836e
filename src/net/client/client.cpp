#include "net/client/client.hpp"

namespace ringfall::net {
namespace {

// An input that is still not confirmed after this long is given up.
constexpr Micros input_lifetime = 1500 * millisecond;

// One who does not play reports this often, unless there is something to say.
constexpr Micros heartbeat = 100 * millisecond;

constexpr int request_room = 256;  // bytes of a report

std::optional<Self> self_in(const ClientSnapshot& snapshot, AgentId agent) {
    const auto self = snapshot.find(&royale::Observation::self, agent);
    const auto location = snapshot.find(&royale::Observation::location, 0);
    if (!self || !location) return std::nullopt;
    return Self{*self, location->position};
}

}  // namespace

Client::Client(const Scenario& scenario, int peer, const NetConfig& config, NetMetrics& metrics)
    : scenario_(scenario),
      peer_(peer),
      interpolation_(config.interpolation),
      metrics_(metrics),
      sender_(peer, config.mtu, 0),
      receiver_(peer),
      prediction_(scenario),
      snapshot_(scenario.tick_rate) {
    rejoin();
}

void Client::rejoin() {
    caught_up_.reset();
    unplayed_.clear();
    requests_.push(Requests::pack(Join{++joins_}));
}

void Client::receive(ByteView datagram, Micros now, const UpdateListener& listener) {
    const auto read = [&](ByteView message) { return read_update(message, now, listener); };
    receiver_.receive(datagram, metrics_, std::cref(read));
}

bool Client::read_update(ByteView message, Micros now, const UpdateListener& listener) {
    if (!decode(message, update_) || update_.frame > frame_ || update_.sequence == 0 ||
        update_.subject >= scenario_.agent_count())
        return false;
    if (update_.epoch < epoch_ || update_.sequence < receipt_.newest - latest_update ||
        receipt_.covers(update_.sequence))
        return true;
    if (!snapshot_.resolve(update_, versions_)) {
        ++metrics_.desyncs;
        if (live()) rejoin();
        return true;
    }
    const auto is_bad = [&](const ClientSnapshot::Version& version) {
        return !version.gone && !is_sound(version.entity, scenario_);
    };
    if (std::ranges::any_of(versions_, is_bad)) return false;

    // Nothing has changed up to here.
    if (std::exchange(epoch_, update_.epoch) != update_.epoch) {
        snapshot_.clear();
        prediction_.reset();
        offset_.reset();
    }
    snapshot_.apply(versions_);
    ++metrics_.updates_applied;
    metrics_.bytes_applied += std::ssize(message);
    if (update_.sequence > receipt_.newest) take_newest(now);
    receipt_.add(update_.sequence);
    noises_.insert(noises_.end(), update_.noises.begin(), update_.noises.end());
    notices_.receive(update_.notices, [&](const Record& notice) { take_notice(notice); });
    if (listener) listener(update_, versions_);
    if (!update_.hash) return true;
    ++metrics_.hashes_checked;
    if (snapshot_.hash_after(update_.sequence) == *update_.hash) {
        verified_epoch_ = epoch_;
    } else {
        ++metrics_.desyncs;
        rejoin();
    }
    return true;
}

void Client::take_newest(Micros now) {
    arrival_ = now;
    const Micros offset = now - time_of(update_.tick, scenario_.tick_rate);
    offset_ = offset_ ? *offset_ + (offset - *offset_) / 16 : offset;
    subject_ = update_.subject;
    played_frame_ = update_.frame;
    std::erase_if(unplayed_, [&](const Input& input) { return input.frame <= played_frame_; });
    requests_.confirm(update_.requests, now);
    prediction_.correct(update_, self_in(snapshot_, peer_), metrics_);
    if (update_.sequence / 16 != receipt_.newest / 16) snapshot_.tidy(update_.sequence);
}

void Client::take_notice(const Record& notice) {
    if (const auto news = Notices::as<News>(notice)) {
        news_.push_back(*news);
    } else if (const auto answer = Notices::as<CaughtUp>(notice)) {
        if (answer->attempt == joins_) caught_up_ = answer->epoch;
    } else if (const auto frame = Notices::as<CamFrame>(notice)) {
        if (!death_cam_.empty() && death_cam_.back().last != 0) death_cam_.clear();
        death_cam_.push_back(*frame);
        if (frame->last != 0) ++metrics_.death_cams_served;
    }
}

void Client::begin_frame(Micros now) {
    ++frame_;
    if (live() && now - arrival_ > longest_silence) rejoin();
    std::erase_if(unplayed_, [&](const Input& input) {
        return time_of(frame_ - input.frame, scenario_.tick_rate) > input_lifetime;
    });
    const Micros shown = offset_ ? now - *offset_ - interpolation_ : 0;
    view_ = moment_of(std::max<Micros>(shown, 0), scenario_.tick_rate);
    self_ = prediction_.guess(frame_, unplayed_);
}

void Client::order(const Command& command, Moment view) {
    if (!is_input(command.kind)) {
        requests_.push(Requests::pack(Order{command.kind, {command.values[1], command.values[2]}}));
        return;
    }
    if (std::ssize(unplayed_) == most_inputs) unplayed_.erase(unplayed_.begin());
    unplayed_.push_back({report_.frame == frame_ ? frame_ + 1 : frame_, command, view});
}

void Client::end_frame(Micros now, Outbox& outbox) {
    noises_.clear();
    if (!self_ && requests_.idle() && now - reported_ < heartbeat) return;
    reported_ = now;
    report_.frame = frame_;
    report_.receipt = passed_on_ ? Receipt{*passed_on_} : receipt_;
    report_.held = passed_on_ ? 0 : std::min(now - arrival_, 60 * second);
    report_.notices = notices_.count();
    // Requests are few and small, so each report repeats them all.
    requests_.fill(report_.requests, request_room, now, 0);
    report_.inputs = unplayed_;
    encode(report_, message_);
    sender_.send(message_, outbox);
}

}  // namespace ringfall::net
