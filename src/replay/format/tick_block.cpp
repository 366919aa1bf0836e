#include "replay/format/tick_block.hpp"

#include <unordered_map>

#include "replay/format/bytes.hpp"

namespace ringfall {
namespace {

constexpr Record no_record{};

template <class AnyRecord>
std::vector<std::vector<AnyRecord*>> group_by_kind(std::span<AnyRecord> records,
                                                   std::size_t kinds) {
    std::vector<std::vector<AnyRecord*>> groups(kinds);
    for (AnyRecord& record : records) groups.at(record.kind).push_back(&record);
    return groups;
}

// The first value is mostly an agent, whose next order or shot is much like its last.
std::vector<const Record*> predictors_of(std::span<const Record* const> group) {
    std::unordered_map<std::int32_t, const Record*> latest;
    std::vector<const Record*> predictors;
    predictors.reserve(group.size());
    for (const Record* record : group) {
        const Record*& slot = latest.try_emplace(record->values[0], &no_record).first->second;
        predictors.push_back(std::exchange(slot, record));
    }
    return predictors;
}

[[gnu::flatten]] void put_records(std::string& out, const RecordsByTick& list,
                                  const std::vector<Layout>& layouts) {
    for (std::size_t tick = 0; tick + 1 < list.starts.size(); ++tick) {
        put_count(out, list[tick].size());
    }
    for (const Record& record : list.records)
        put_varint(out, static_cast<std::uint32_t>(record.kind));
    const auto groups = group_by_kind<const Record>(list.records, layouts.size());
    for (std::size_t kind = 0; kind < groups.size(); ++kind) {
        const std::vector<const Record*>& group = groups[kind];
        const std::vector<const Record*> predictors = predictors_of(group);
        for (std::size_t field = 0; field < layouts[kind].fields.size(); ++field) {
            for (std::size_t i = 0; i < group.size(); ++i) {
                put_delta(out, group[i]->values[field],
                          field == 0 ? 0 : predictors[i]->values[field]);
            }
        }
    }
}

[[gnu::flatten]] void put_hashes(std::string& out, std::span<const Hash> hashes) {
    for (const Hash hash : hashes) put_fixed(out, hash);
}

RecordsByTick read_records(ByteReader& in, std::size_t ticks, const std::vector<Layout>& layouts) {
    RecordsByTick list;
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        list.starts.push_back(list.starts.back() + in.varint());
    }
    if (list.starts.back() > std::min(max_block_records, in.left())) {
        fail(Fault::corrupt, "a chunk claims {} commands or events", list.starts.back());
    }
    list.records.resize(list.starts.back());
    for (Record& record : list.records) {
        const std::uint32_t kind = in.varint();
        if (kind >= layouts.size()) fail(Fault::corrupt, "a record is of no known kind");
        record.kind = narrow(kind);
    }
    const auto groups = group_by_kind<Record>(list.records, layouts.size());
    for (std::size_t kind = 0; kind < groups.size(); ++kind) {
        const std::vector<Record*>& group = groups[kind];
        std::vector<const Record*> predictors(group.size(), &no_record);
        for (std::size_t field = 0; field < layouts[kind].fields.size(); ++field) {
            if (field == 1) predictors = predictors_of(group);
            for (std::size_t i = 0; i < group.size(); ++i) {
                group[i]->values[field] = in.delta(predictors[i]->values[field]);
            }
        }
    }
    return list;
}

}  // namespace

std::string encode_block(const TickBlock& block, const Schema& schema) {
    if (std::max(block.commands.records.size(), block.events.records.size()) > max_block_records) {
        fail("one tick has more commands or events than a replay can hold");
    }
    std::string out;
    put_hashes(out, block.hashes);
    put_records(out, block.commands, schema.commands);
    put_records(out, block.events, schema.events);
    return out;
}

std::vector<Hash> decode_hashes(std::string_view content, std::size_t ticks) {
    ByteReader in(content);
    std::vector<Hash> hashes(ticks);
    for (Hash& hash : hashes) hash = in.fixed<Hash>();
    return hashes;
}

TickBlock decode_block(std::string_view content, std::size_t ticks, const Schema& schema) {
    TickBlock block{decode_hashes(content, ticks)};
    ByteReader in(content.substr(ticks * sizeof(Hash)));
    block.commands = read_records(in, ticks, schema.commands);
    block.events = read_records(in, ticks, schema.events);
    in.expect_end();
    return block;
}

}  // namespace ringfall
