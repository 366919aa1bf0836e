#include "net/client/snapshot.hpp"

#include <ranges>

namespace ringfall::net {
namespace {

// The newest that is no later than the sequence.
const ClientSnapshot::Version* version_after(const ClientSnapshot::Track& track,
                                             std::int32_t sequence) {
    for (const ClientSnapshot::Version& version : std::views::reverse(track.versions)) {
        if (version.sequence <= sequence) return &version;
    }
    return nullptr;
}

}  // namespace

std::span<const ClientSnapshot::Track> ClientSnapshot::tracks(std::int32_t kind) const {
    return {std::ranges::lower_bound(tracks_, key_of(kind, 0), {}, &Track::key),
            std::ranges::lower_bound(tracks_, key_of(kind + 1, 0), {}, &Track::key)};
}

const ClientSnapshot::Track* ClientSnapshot::track(std::int32_t kind, Id id) const {
    const auto found = std::ranges::lower_bound(tracks_, key_of(kind, id), {}, &Track::key);
    return found != tracks_.end() && found->key == key_of(kind, id) ? &*found : nullptr;
}

bool ClientSnapshot::resolve(const Update& update, std::vector<Version>& versions) const {
    versions.clear();
    for (const Change& change : update.changes) {
        Version& version = versions.emplace_back(
            Version{update.sequence, update.tick, change.age == Change::gone, change.entity});
        if (change.age == Change::whole || version.gone) continue;
        const Id id = change.entity.values[0];
        const std::int32_t wanted = update.sequence - change.age;
        const Track* known = track(change.entity.kind, id);
        const Version* base = known != nullptr ? version_after(*known, wanted) : nullptr;
        if (base == nullptr || base->sequence != wanted || base->gone) return false;
        version.entity =
            sum(change.entity, foreseen(base->entity, update.tick - base->tick, tick_rate_));
        version.entity.values[0] = id;
    }
    return true;
}

void ClientSnapshot::apply(std::span<const Version> versions) {
    auto at = tracks_.begin();
    for (const Version& version : versions) {
        const EntityKey key = key_of(version.entity);
        while (at != tracks_.end() && at->key < key) ++at;
        if (at == tracks_.end() || at->key != key) at = tracks_.insert(at, {key});
        auto place = at->versions.end();
        while (place != at->versions.begin() && (place - 1)->sequence > version.sequence) --place;
        at->versions.insert(place, version);
    }
}

void ClientSnapshot::tidy(std::int32_t sequence) {
    const std::int32_t horizon = sequence - latest_update - oldest_base;
    std::erase_if(tracks_, [&](const Track& track) {
        return track.newest().gone && track.newest().sequence < horizon;
    });
    for (Track& track : tracks_) {
        const Version* kept = version_after(track, horizon);
        if (kept == nullptr) continue;
        track.versions.erase(track.versions.begin(),
                             track.versions.begin() + (kept - track.versions.data()));
    }
}

std::uint32_t ClientSnapshot::hash_after(std::int32_t sequence) const {
    std::uint32_t hash = 0;
    for (const Track& track : tracks_) {
        const Version* version = version_after(track, sequence);
        if (version != nullptr && !version->gone) hash += fingerprint(version->entity);
    }
    return hash;
}

}  // namespace ringfall::net
