#pragma once

#include "net/metrics.hpp"
#include "net/server/offer.hpp"
#include "net/wire/messages.hpp"

namespace ringfall::net {

// One client's visible set: what it was sent of each entity, and the last version that it
// acknowledged.
class Replica {
public:
    explicit Replica(std::int32_t tick_rate) : tick_rate_(tick_rate) {}

    void clear();

    // Settles the fate of every update up to the receipt's newest.
    void acknowledge(const Receipt& receipt);

    // Gives the update, which has its sequence and tick, the changes that bring the snapshot to the
    // offers. If they take more than `room` bytes, the most urgent go, and the others grow more
    // urgent. With `audit` it repeats all that is not acknowledged and, if that fits, adds the
    // snapshot's hash.
    void fill(Update& update, std::span<const Offer> offers, int room, bool audit,
              NetMetrics& metrics);

    int size() const { return narrow(std::ssize(known_)); }
    int count(std::int32_t kind) const;

private:
    struct Known {
        EntityKey key = 0;
        std::int32_t sent_in = 0;  // sequences; 0 for never
        std::int32_t acknowledged_in = 0;
        Tick acknowledged_tick = 0;
        std::int32_t waited = 0;  // updates that had no room for it
        bool leaving = false;     // what was last sent is that it is gone
        bool lost = false;
        Record sent;
        Record acknowledged;

        bool in_doubt() const { return sent_in != acknowledged_in; }
    };
    struct InFlight {
        std::int32_t sequence = 0;
        Tick tick = 0;
        bool leaving = false;
        Record entity;
    };
    // A change that the next update should carry, if it has room.
    struct Candidate {
        int known = 0;
        const Offer* offer = nullptr;  // null for one that leaves
        Change change;
        bool fits = true;
    };

    void add_candidate(int index, const Offer* offer, const Update& update, bool audit);
    bool fit_into(int room);
    void add_to_update(const Candidate& candidate, Update& update, NetMetrics& metrics);
    std::optional<std::uint32_t> hash_after(std::int32_t sequence) const;

    std::int32_t tick_rate_;
    std::vector<Known> known_;  // in the order of keys
    std::vector<InFlight> in_flight_;
    std::vector<Candidate> candidates_;
};

}  // namespace ringfall::net
