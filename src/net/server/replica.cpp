#include "net/server/replica.hpp"

#include "core/sort.hpp"

namespace ringfall::net {
namespace {

// By rank. Urgency is this times the updates waited, so the far overtake the near in the end.
constexpr std::array<std::int64_t, 5> rank_weights{1 << 20, 8, 4, 2, 1};

constexpr int longest_change = 5 + 1 + 2 + 5 * (record_values - 1);

}  // namespace

void Replica::clear() {
    known_.clear();
    in_flight_.clear();
}

int Replica::count(std::int32_t kind) const {
    const auto first = std::ranges::lower_bound(known_, key_of(kind, 0), {}, &Known::key);
    const auto end = std::ranges::lower_bound(known_, key_of(kind + 1, 0), {}, &Known::key);
    return narrow(std::count_if(first, end, [](const Known& known) { return !known.leaving; }));
}

void Replica::acknowledge(const Receipt& receipt) {
    auto flight = in_flight_.begin();
    for (; flight != in_flight_.end() && flight->sequence <= receipt.newest; ++flight) {
        const EntityKey key = key_of(flight->entity);
        const auto known = std::ranges::lower_bound(known_, key, {}, &Known::key);
        if (known == known_.end() || known->key != key) continue;
        const bool latest = flight->sequence == known->sent_in;
        if (!receipt.covers(flight->sequence)) {
            known->lost = known->lost || latest;
        } else if (!flight->leaving) {
            known->acknowledged = flight->entity;
            known->acknowledged_in = flight->sequence;
            known->acknowledged_tick = flight->tick;
        } else if (latest) {
            known_.erase(known);
        }
    }
    in_flight_.erase(in_flight_.begin(), flight);
}

void Replica::add_candidate(int index, const Offer* offer, const Update& update, bool audit) {
    const Known& known = known_[index];
    const bool repeat = known.in_doubt() && (audit || known.lost);
    if (offer == nullptr) {
        const Record id{known.sent.kind, {known.sent.values[0]}};
        if (!known.leaving || repeat) candidates_.push_back({index, nullptr, {id, Change::gone}});
        return;
    }
    const bool changed = known.sent_in == 0 || known.leaving || known.sent != offer->entity;
    if (!changed && !repeat && !(known.in_doubt() && offer->rank == Rank::always)) return;
    const int age = update.sequence - known.acknowledged_in;
    Change change{offer->entity};
    if (known.acknowledged_in > 0 && age <= oldest_base) {
        const Tick since = update.tick - known.acknowledged_tick;
        change = {difference(offer->entity, foreseen(known.acknowledged, since, tick_rate_)), age};
        change.entity.values[0] = offer->entity.values[0];
    }
    candidates_.push_back({index, offer, change});
}

// Returns whether some change has to wait for a later update.
bool Replica::fit_into(int room) {
    if (std::ssize(candidates_) * longest_change <= room) return false;
    int size = 0;
    for (const Candidate& candidate : candidates_) size += size_of(candidate.change);
    if (size <= room) return false;

    std::vector<Candidate*> queue;
    queue.reserve(candidates_.size());
    for (Candidate& candidate : candidates_) queue.push_back(&candidate);
    sort_by(queue, [&](const Candidate* candidate) {
        const Rank rank = candidate->offer != nullptr ? candidate->offer->rank : Rank::near;
        return -rank_weights[static_cast<int>(rank)] * (known_[candidate->known].waited + 1);
    });
    // Nothing small slips past something large, or the large might never go.
    for (Candidate* candidate : queue) {
        room -= size_of(candidate->change);
        candidate->fits = room >= 0;
        if (!candidate->fits) ++known_[candidate->known].waited;
    }
    return true;
}

void Replica::add_to_update(const Candidate& candidate, Update& update, NetMetrics& metrics) {
    Known& known = known_[candidate.known];
    const bool leaving = candidate.offer == nullptr;
    if (leaving && !known.leaving) ++metrics.leaves;
    if (!leaving && (known.leaving || known.sent_in == 0)) ++metrics.enters;
    if (!leaving) known.sent = candidate.offer->entity;
    known.sent_in = update.sequence;
    known.waited = 0;
    known.leaving = leaving;
    known.lost = false;
    in_flight_.push_back({update.sequence, update.tick, leaving, known.sent});
    update.changes.push_back(candidate.change);
}

// Empty if the snapshot depends on an earlier update that may not have arrived.
std::optional<std::uint32_t> Replica::hash_after(std::int32_t sequence) const {
    std::uint32_t hash = 0;
    for (const Known& known : known_) {
        if (known.in_doubt() && known.sent_in != sequence) return std::nullopt;
        if (known.sent_in > 0 && !known.leaving) hash += fingerprint(known.sent);
    }
    return hash;
}

void Replica::fill(Update& update, std::span<const Offer> offers, int room, bool audit,
                   NetMetrics& metrics) {
    candidates_.clear();
    int at = 0;
    const auto leave_until = [&](EntityKey key) {
        while (at < size() && known_[at].key < key) {
            if (known_[at].sent_in == 0) {
                known_.erase(known_.begin() + at);
            } else {
                add_candidate(at++, nullptr, update, audit);
            }
        }
    };
    for (const Offer& offer : offers) {
        const EntityKey key = key_of(offer.entity);
        leave_until(key);
        const bool is_known = at < size() && known_[at].key == key;
        if (offer.rank == Rank::resting) {
            at += is_known ? 1 : 0;
            continue;
        }
        if (!is_known) known_.insert(known_.begin() + at, {key});
        add_candidate(at++, &offer, update, audit);
    }
    leave_until(INT64_MAX);

    if (fit_into(room)) ++metrics.updates_capped;
    update.changes.clear();
    for (const Candidate& candidate : candidates_) {
        if (candidate.fits) add_to_update(candidate, update, metrics);
    }
    update.hash = audit ? hash_after(update.sequence) : std::nullopt;
}

}  // namespace ringfall::net
