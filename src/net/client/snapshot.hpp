#pragma once

#include "net/wire/messages.hpp"

namespace ringfall::net {

// An update that comes after one this much newer is of no use.
inline constexpr int latest_update = 12;

// What a client knows of the world: each entity, with its recent versions.
class ClientSnapshot {
public:
    struct Version {
        std::int32_t sequence = 0;
        Tick tick = 0;
        bool gone = false;
        Record entity;
    };
    struct Track {
        EntityKey key = 0;
        std::vector<Version> versions;  // oldest first, and never empty

        const Version& newest() const { return versions.back(); }
    };

    explicit ClientSnapshot(std::int32_t tick_rate) : tick_rate_(tick_rate) {}

    void clear() { tracks_.clear(); }

    // Works out the versions that an update means, and changes nothing. False if it lacks a base.
    bool resolve(const Update& update, std::vector<Version>& versions) const;

    void apply(std::span<const Version> versions);

    // Drops the versions that no update after this one can need.
    void tidy(std::int32_t sequence);

    // Of the snapshot as it was after this update, whichever came since.
    std::uint32_t hash_after(std::int32_t sequence) const;

    // With those that are gone, for a while.
    std::span<const Track> tracks(std::int32_t kind) const;

    // Calls visit(Entity) with the newest version of each, in the order of ids.
    template <class Entity, class Visit>
    void for_each(Visit&& visit) const {
        for (const Track& track : tracks(Entities::kind<Entity>)) {
            if (!track.newest().gone) visit(*Entities::as<Entity>(track.newest().entity));
        }
    }

    const Track* track(std::int32_t kind, Id id) const;

    template <class Entity>
    std::optional<Entity> find(Id id) const {
        const Track* found = track(Entities::kind<Entity>, id);
        if (found == nullptr || found->newest().gone) return std::nullopt;
        return Entities::as<Entity>(found->newest().entity);
    }

    // The newest of a row of an observation; empty while a piece of it is missing.
    template <class Part, class Format = WireFormat<Part>>
    std::optional<typename Format::Row> find(Part royale::Observation::* part, Id id) const {
        typename Format::Row row;
        for (int piece = 0; piece < Format::pieces; ++piece) {
            const Track* found = track(kind_of(part) + piece, id);
            if (found == nullptr || found->newest().gone) return std::nullopt;
            Format::unpack(found->newest().entity, piece, row);
        }
        return row;
    }

private:
    std::int32_t tick_rate_;
    std::vector<Track> tracks_;  // in the order of keys
};

}  // namespace ringfall::net
