#include "net/server/server.hpp"
#include "net/server/spectating.hpp"

// The server's way out: who gets an update in this tick, and what is in it.

namespace ringfall::net {
namespace {

// Updates a second.
constexpr int quiet_rate = 10;
constexpr int throttled_rate = 5;

// A client whose acknowledgements are this late gets fewer and smaller updates.
constexpr Micros throttling_lag = 500 * millisecond;

constexpr Micros audit_interval = second;

}  // namespace

void Server::push(Micros now, Outbox& outbox) {
    if (!std::exchange(visibility_current_, true)) {
        visibility_.refresh();
        death_cams_.remember(visibility_);
    }
    ++pushes_;
    for (int peer = 0; peer < std::ssize(sessions_); ++peer) {
        Session& session = sessions_[peer];
        if (session.present && now - session.heard > longest_silence) dismiss(session);
        if (!session.present) continue;
        const bool throttled = session.trip.lag(now) > throttling_lag;
        // At an update a tick, two enemies look for each other in the same one, and share a line.
        const std::int64_t progress = (pushes_ + peer) * rate_of(session, throttled);
        const std::int32_t beat = narrow(progress / world_.tick_rate());
        const bool due = progress % world_.tick_rate() < rate_of(session, throttled);
        if (!due && !session.needs_keyframe) continue;
        // Hashes are staggered, as updates are.
        if (session.next_audit == 0) session.next_audit = now + audit_interval * (peer % 20) / 20;
        send_update(session, beat, throttled, now, outbox);
    }
}

int Server::rate_of(const Session& session, bool throttled) const {
    const int rate = throttled ? throttled_rate : session.in_fight ? config_.rate : quiet_rate;
    return std::min(rate, world_.tick_rate());
}

// Also settles the session's subject.
VisibilityCache& Server::visibility_for(Session& session) {
    const bool plays = session.agent != none && world_.alive(session.agent);
    const bool delayed = !plays && delayed_match_;
    if (std::exchange(session.delayed, delayed) != delayed) session.needs_keyframe = true;
    VisibilityCache& visibility = delayed ? delayed_match_->visibility() : visibility_;
    session.subject = plays ? session.agent
                            : choose_subject({session.agent, session.wish, session.subject}, world_,
                                             visibility.world());
    return visibility;
}

void Server::begin_update(Session& session, const VisibilityCache& visibility, Micros now) {
    const Tick tick = visibility.world().tick();
    update_.sequence = session.trip.send(now, tick);
    if (std::exchange(session.needs_keyframe, false)) {
        ++session.epoch;
        ++metrics_.keyframes;
        session.keyframe = update_.sequence;
        session.replica.clear();
        session.shown = tick;
    }
    update_.epoch = session.epoch;
    update_.tick = tick;
    update_.subject = session.subject;
    update_.frame = session.validator.frame();
    update_.requests = session.requests.count();

    for (; session.news_read < visibility.news().size(); ++session.news_read)
        session.notices.push(Notices::pack(visibility.news()[session.news_read]));
    if (const std::optional<Join> join = std::exchange(session.join, std::nullopt))
        session.notices.push(Notices::pack(CaughtUp{join->attempt, session.epoch}));
}

void Server::send_update(Session& session, int beat, bool throttled, Micros now, Outbox& outbox) {
    VisibilityCache& visibility = visibility_for(session);
    begin_update(session, visibility, now);
    const bool keyframe = session.keyframe == update_.sequence;
    const bool audit = keyframe || now >= session.next_audit;
    while (session.next_audit <= now) session.next_audit += audit_interval;

    const bool own = session.subject == session.agent && session.agent != none;
    compose(scene_, visibility,
            {session.subject, own, config_.culling, keyframe ? 0 : rate_of(session, throttled),
             beat, audit});
    update_.noises.clear();
    if (session.subject != none)
        visibility.sounds().collect(session.subject, session.shown, update_.noises);
    session.shown = update_.tick;

    int room = config_.burst_cap / (throttled && !keyframe ? 2 : 1) - most_update_framing;
    room -= session.notices.fill(update_.notices, room / 3, now, session.trip.patience());
    session.replica.fill(update_, scene_.offers, room, audit, metrics_);
    encode(update_, message_);
    session.sender.send(message_, outbox, config_.compress ? &compressor_ : nullptr);

    const int enemies = session.replica.count(Entities::kind<Player>) -
                        session.replica.count(kind_of(&royale::Observation::mates));
    session.in_fight = own && (enemies > 0 || visibility.presence(session.agent).fighting);
    ++metrics_.updates;
    metrics_.updates_throttled += throttled ? 1 : 0;
    metrics_.cells_subscribed +=
        cells_gained(std::exchange(session.area, scene_.area), scene_.area);
    metrics_.update_bytes.add(std::ssize(message_));
    metrics_.entities.add(session.replica.size());
    metrics_.subscriptions.add(scene_.area.cells());
    if (!own) return;
    metrics_.neighbours.add(scene_.neighbours);
    metrics_.visible.add(enemies);
}

}  // namespace ringfall::net
