#include "net/server/server.hpp"
#include "net/server/spectators/spectating.hpp"

// The server's way out: who gets an update in this tick, and what is in it.

namespace ringfall::net {
namespace {

// Updates a second.
constexpr int quiet_rate = 10;
constexpr int throttled_rate = 5;

// A client whose acknowledgements are this late gets fewer and smaller updates.
constexpr Micros throttling_lag = 500 * millisecond;

// What is in flight is remembered, so one who never acknowledges begins anew after this many.
constexpr int most_unacknowledged = 256;

constexpr Micros audit_interval = second;

void pass_on_news(Session& session, std::span<const News> news, Tick until) {
    for (; session.news_read < news.size() && news[session.news_read].tick <= until;
         ++session.news_read)
        session.notices.push(Notices::pack(news[session.news_read]));
}

void begin_update(Update& update, Session& session, const VisibilityCache& visibility, Micros now) {
    const Tick tick = visibility.world().tick();
    update.sequence = session.trip.send(now, tick);
    if (std::exchange(session.needs_keyframe, false)) {
        ++session.epoch;
        session.keyframe = update.sequence;
        session.replica.clear();
        session.shown = tick;
    }
    if (session.trip.unacknowledged() % most_unacknowledged == 0) session.needs_keyframe = true;
    update.epoch = session.epoch;
    update.tick = tick;
    update.subject = session.subject;
    update.frame = session.validator.frame();
    update.requests = session.requests.count();

    pass_on_news(session, visibility.news(), tick);
    if (const std::optional<Join> join = std::exchange(session.join, std::nullopt))
        session.notices.push(Notices::pack(CaughtUp{join->attempt, session.epoch}));
}

bool plays_itself(const Session& session) {
    return session.subject == session.agent && session.agent != none;
}

}  // namespace

void Server::push(Micros now, Outbox& outbox, const RegionSplit& split) {
    if (!std::exchange(visibility_current_, true)) {
        visibility_.refresh();
        death_cams_.remember(visibility_);
    }
    list_due(now);
    workspaces_.resize(split.regions);
    const auto write_region = [&](int region) {
        for (Due& due : due_) {
            if (due.region == region) write_update(due, workspaces_[region], now);
        }
    };
    if (split.regions == 1) {
        write_region(0);
    } else {
        assign_regions(split.regions);
        split.run(write_region);
    }
    for (const Due& due : due_) send_update(due, outbox);
    for (Workspace& workspace : workspaces_) {
        for (const auto counter :
             {&NetMetrics::enters, &NetMetrics::leaves, &NetMetrics::updates_capped})
            metrics_.*counter += std::exchange(workspace.metrics.*counter, 0);
    }
}

void Server::list_due(Micros now) {
    ++pushes_;
    due_.clear();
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
        due_.push_back({&session, &visibility_for(session), beat, throttled});
    }
}

// Regions are strips from west to east, with about as many updates in each. All who look through
// one team's eyes are in one region, since they share what the team has seen and heard.
void Server::assign_regions(int regions) {
    std::vector<Length> team_x(world_.scenario.teams.size(), none);
    std::vector<Length> xs;
    for (const Due& due : due_) {
        if (due.session->subject == none) continue;
        Length& x = team_x[world_.team_of(due.session->subject)];
        if (x == none) x = std::max(0, due.visibility->presence(due.session->subject).eye.x);
        xs.push_back(x);
    }
    std::ranges::stable_sort(xs);
    for (Due& due : due_) {
        if (due.session->subject == none) continue;
        const Length x = team_x[world_.team_of(due.session->subject)];
        const auto to_the_west = std::ranges::lower_bound(xs, x) - xs.begin();
        due.region = narrow(to_the_west * regions / std::ssize(xs));
        due.visibility->make_regions(regions);
    }
}

int Server::rate_of(const Session& session, bool throttled) const {
    if (session.path == Path::in_memory && !throttled) return world_.tick_rate();
    const int rate = throttled ? throttled_rate : session.in_fight ? config_.rate : quiet_rate;
    return std::min(rate, world_.tick_rate());
}

// Also settles the session's subject.
VisibilityCache& Server::visibility_for(Session& session) {
    const bool plays = session.agent != none && world_.alive(session.agent);
    const bool delayed = !plays && delayed_match_;
    if (std::exchange(session.delayed, delayed) != delayed) session.needs_keyframe = true;
    // The news of one's own death is not delayed.
    if (delayed && session.agent != none)
        pass_on_news(session, visibility_.news(), world_.agents[session.agent].death_tick);
    VisibilityCache& visibility = delayed ? delayed_match_->visibility() : visibility_;
    session.subject = plays
                          ? session.agent
                          : choose_subject({session.agent, session.wanted_subject, session.subject},
                                           world_, visibility.world());
    return visibility;
}

// It changes only the session, the workspace, and what the subject's team has seen and heard.
void Server::write_update(Due& due, Workspace& workspace, Micros now) const {
    Session& session = *due.session;
    Update& update = workspace.update;
    begin_update(update, session, *due.visibility, now);
    const bool keyframe = session.keyframe == update.sequence;
    const bool audit = keyframe || now >= session.next_audit;
    while (session.next_audit <= now) session.next_audit += audit_interval;

    const bool complete = keyframe || session.path == Path::in_memory;
    compose(workspace.scene, *due.visibility,
            {session.subject, plays_itself(session), config_.culling,
             complete ? 0 : rate_of(session, due.throttled), due.beat, audit, due.region});
    due.area = workspace.scene.area;
    due.neighbours = workspace.scene.neighbours;
    update.noises.clear();
    if (session.subject != none)
        due.visibility->sounds().collect(session.subject, session.shown, update.noises);
    session.shown = update.tick;

    int room = config_.burst_cap / (due.throttled && !keyframe ? 2 : 1) - most_update_framing;
    room -= session.notices.fill(update.notices, room / 3, now, session.trip.patience());
    session.replica.fill(update, workspace.scene.offers, room, audit, workspace.metrics);
    encode(update, session.message);
}

void Server::send_update(const Due& due, Outbox& outbox) {
    Session& session = *due.session;
    session.sender.send(session.message, outbox, config_.compress ? &compressor_ : nullptr);

    const bool own = plays_itself(session);
    const int enemies = session.replica.count(Entities::kind<Player>) -
                        session.replica.count(kind_of(&royale::Observation::mates));
    session.in_fight = own && (enemies > 0 || due.visibility->presence(session.agent).fighting);
    ++metrics_.updates;
    metrics_.keyframes += session.keyframe == session.trip.sent() ? 1 : 0;
    metrics_.updates_throttled += due.throttled ? 1 : 0;
    metrics_.cells_subscribed += cells_gained(std::exchange(session.area, due.area), due.area);
    metrics_.update_bytes.add(std::ssize(session.message));
    metrics_.entities.add(session.replica.size());
    metrics_.subscriptions.add(due.area.cells());
    if (!own) return;
    metrics_.neighbours.add(due.neighbours);
    metrics_.visible.add(enemies);
}

}  // namespace ringfall::net
