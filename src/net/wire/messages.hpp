#pragma once

#include "net/wire/notices.hpp"
#include "net/wire/reliable.hpp"

// The two messages: an update to a client, and a report from it. docs/network.md has their bytes.

namespace ringfall::net {

// A version that is more updates old than this is no base for a difference.
inline constexpr int oldest_base = 30;

struct Change {
    static constexpr int whole = 0;
    static constexpr int gone = oldest_base + 1;

    Record entity;    // its kind and id, and its other values less the base's
    int age = whole;  // or how many updates ago the base was sent

    friend bool operator==(const Change&, const Change&) = default;
};

// A sound as one byte: its source, an eighth of a turn, and a distance of 10 m doubled n times.
struct Noise {
    std::uint8_t bits = 0;

    friend bool operator==(Noise, Noise) = default;
};
inline constexpr int most_noises = 4;

struct Update {
    std::int32_t sequence = 0;  // from 1
    std::int32_t epoch = 0;     // each begins with an empty snapshot and a keyframe
    Tick tick = 0;
    AgentId subject = none;             // through whose eyes
    std::int32_t frame = 0;             // the client's last whose inputs were played
    std::int32_t requests = 0;          // received so far
    std::optional<std::uint32_t> hash;  // of the whole snapshot after this update
    std::vector<Noise> noises;
    Batch notices;
    std::vector<Change> changes;  // in the order of their keys

    friend bool operator==(const Update&, const Update&) = default;
};

// No update takes more than this beside its notices' records and its changes.
inline constexpr int most_update_framing = 44 + 3 * entity_kinds;

// At most, wherever it stands in an update.
int size_of(const Change& change);

struct Input {
    std::int32_t frame = 0;  // its sequence number; a frame may have several
    Command command;         // its agent is not sent
    Moment view = 0;         // of a Fire: what the shooter's snapshot showed

    friend bool operator==(const Input&, const Input&) = default;
};
inline constexpr int most_inputs = 48;

// Which updates have been applied.
struct Receipt {
    std::int32_t newest = 0;
    std::uint32_t missing = 0;  // bit n stands for the update n + 1 before it

    bool covers(std::int32_t sequence) const {
        const std::int32_t back = newest - sequence;
        return back == 0 || (back > 0 && back <= 32 && (missing >> (back - 1) & 1) == 0);
    }
    void add(std::int32_t sequence);

    friend bool operator==(const Receipt&, const Receipt&) = default;
};

struct Report {
    std::int32_t frame = 0;  // from 1, one for each tick of the client's own clock
    Receipt receipt;
    Micros held = 0;           // since the newest update came, to a tenth of a millisecond
    std::int32_t notices = 0;  // received so far
    Batch requests;
    std::vector<Input> inputs;  // all recent ones that are not confirmed, oldest first

    friend bool operator==(const Report&, const Report&) = default;
};

void encode(const Update& update, Bytes& out);
void encode(const Report& report, Bytes& out);

// False unless the bytes are exactly one message. Lists keep their storage.
bool decode(ByteView bytes, Update& update);
bool decode(ByteView bytes, Report& report);

}  // namespace ringfall::net
