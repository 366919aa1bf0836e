#include "net/wire/messages.hpp"

namespace ringfall::net {
namespace {

constexpr Micros held_step = 100;
constexpr std::uint64_t latest_moment = std::uint64_t{INT32_MAX} * 256;

// A change's age and mask share one varint. For a plain move, that is one byte.
constexpr int age_bits = 5;
static_assert(Change::gone == (1 << age_bits) - 1);

// A run of changes for each kind, and within it the gaps between ids.
void put_changes(Bytes& out, std::span<const Change> changes) {
    while (!changes.empty()) {
        const std::int32_t kind = changes[0].entity.kind;
        std::size_t count = 1;
        while (count < changes.size() && changes[count].entity.kind == kind) ++count;
        put_byte(out, kind);
        put_varint(out, count);
        Id next = 0;
        for (const Change& change : changes.first(count)) {
            put_varint(out, change.entity.values[0] - next);
            next = change.entity.values[0] + 1;
            const std::uint32_t mask = mask_of(change.entity, 1);
            put_varint(out, mask << age_bits | change.age);
            put_masked(out, change.entity, mask, 1);
        }
        changes = changes.subspan(count);
    }
}

void take_changes(Reader& in, std::vector<Change>& changes) {
    changes.clear();
    while (!in.rest().empty()) {
        const std::int32_t kind = in.number(entity_kinds - 1);
        const std::int32_t count = in.number();
        in.require(count > 0 && (changes.empty() || kind > changes.back().entity.kind));
        Id next = 0;
        for (int i = 0; i < count && in.ok(); ++i) {
            const Id id = next + in.number();
            in.require(id < INT32_MAX / 2);
            next = id + 1;
            const std::int32_t head = in.number();
            changes.push_back({{kind, {id}}, head & Change::gone});
            take_masked(in, changes.back().entity, head >> age_bits, 1);
        }
    }
}

}  // namespace

int size_of(const Change& change) {
    const std::uint32_t mask = mask_of(change.entity, 1);
    return varint_size(change.entity.values[0]) + varint_size(mask << age_bits) +
           size_of_masked(change.entity, mask, 1);
}

void Receipt::add(std::int32_t sequence) {
    const std::int32_t ahead = sequence - newest;
    if (ahead < 0 && ahead >= -32) missing &= ~(1U << (-ahead - 1));
    if (ahead <= 0) return;
    missing = ahead > 32 ? UINT32_MAX
                         : static_cast<std::uint32_t>(std::uint64_t{missing} << ahead |
                                                      ((std::uint64_t{1} << (ahead - 1)) - 1));
    newest = sequence;
}

void encode(const Update& update, Bytes& out) {
    out.clear();
    for (const std::int32_t number : {update.sequence, update.epoch, update.tick,
                                      update.subject + 1, update.frame, update.requests})
        put_varint(out, number);
    put_byte(out, update.noises.size() * 2 + (update.hash ? 1 : 0));
    if (update.hash) put_word(out, *update.hash);
    for (const Noise noise : update.noises) put_byte(out, noise.bits);
    put_batch(out, update.notices);
    put_changes(out, update.changes);
}

bool decode(ByteView bytes, Update& update) {
    Reader in(bytes);
    update.sequence = in.number();
    update.epoch = in.number();
    update.tick = in.number();
    update.subject = in.number() - 1;
    update.frame = in.number();
    update.requests = in.number();
    const int contents = in.number(most_noises * 2 + 1);
    update.hash = contents % 2 == 1 ? std::optional(in.word()) : std::nullopt;
    update.noises.resize(contents / 2);
    for (Noise& noise : update.noises) noise.bits = in.byte();
    take_batch(in, update.notices, notice_kinds);
    take_changes(in, update.changes);
    return in.finished();
}

void encode(const Report& report, Bytes& out) {
    out.clear();
    put_varint(out, report.frame);
    put_varint(out, report.receipt.newest);
    put_varint(out, report.receipt.missing);
    put_varint(out, report.held / held_step);
    put_varint(out, report.notices);
    put_batch(out, report.requests);
    put_varint(out, report.inputs.size());
    for (const Input& input : report.inputs) {
        put_varint(out, report.frame - input.frame);
        put_byte(out, input.command.kind);
        put_values(out, input.command, 1);
        if (input.command.kind == royale::Commands::kind<royale::Fire>) put_varint(out, input.view);
    }
}

bool decode(ByteView bytes, Report& report) {
    Reader in(bytes);
    report.frame = in.number();
    report.receipt.newest = in.number();
    report.receipt.missing = static_cast<std::uint32_t>(in.varint(UINT32_MAX));
    report.held = in.number() * held_step;
    report.notices = in.number();
    take_batch(in, report.requests, request_kinds);
    report.inputs.resize(in.number(most_inputs));
    std::int32_t earliest = 0;
    for (Input& input : report.inputs) {
        earliest = report.frame - in.number(report.frame - earliest);
        input = {earliest, {in.byte()}};
        in.require(is_input(input.command.kind));
        take_values(in, input.command, 1);
        if (input.command.kind == royale::Commands::kind<royale::Fire>)
            input.view = static_cast<Moment>(in.varint(latest_moment));
    }
    return in.finished();
}

}  // namespace ringfall::net
