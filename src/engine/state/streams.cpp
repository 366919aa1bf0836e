#include "engine/state/streams.hpp"

namespace ringfall {

Streams::Streams(std::span<const std::string_view> purposes, std::size_t agents, Seed seed)
    : purposes_(purposes), streams_(purposes.size() + agents) {
    reseed(seed);
}

void Streams::reseed(Seed seed) {
    hash_.reset();
    for (std::size_t i = 0; i < streams_.size(); ++i) {
        streams_[i] = i < purposes_.size() ? Random::stream(seed, purposes_[i])
                                           : Random::stream(seed, "agent", i - purposes_.size());
    }
}

Layout Streams::layout() const {
    return {.name = "streams",
            .fields = {{"id", Unit::id}, {"high", Unit::bits}, {"low", Unit::bits}},
            .first_id = -1 - narrow(std::ssize(purposes_))};
}

// Agents' streams have their agent's id, and purposes count down from -2, so that a new purpose
// renumbers nothing.
void Streams::save(TableData& cells) const {
    cells.resize(3 * streams_.size());
    std::int32_t* row = cells.data();
    const auto put = [&row](int id, Random stream) {
        *row++ = id;
        *row++ = static_cast<std::int32_t>(stream.state >> 32);
        *row++ = static_cast<std::int32_t>(stream.state);
    };
    const int purposes = narrow(std::ssize(purposes_));
    for (int id = -purposes - 1; id < -1; ++id) put(id, streams_[-id - 2]);
    const int agents = narrow(std::ssize(streams_)) - purposes;
    for (int id = 0; id < agents; ++id) put(id, streams_[purposes + id]);
}

void Streams::load(std::span<const std::int32_t> cells) {
    hash_.reset();
    const std::int64_t purposes = std::ssize(purposes_);
    for (; cells.size() >= 3; cells = cells.subspan(3)) {
        const std::int64_t id = cells[0];
        const std::int64_t index = id < 0 ? -id - 2 : purposes + id;
        if (index < 0 || index >= std::ssize(streams_)) continue;
        const std::uint64_t high = static_cast<std::uint32_t>(cells[1]);
        streams_[index].state = (high << 32) | static_cast<std::uint32_t>(cells[2]);
    }
}

Hash Streams::hash(TableData& scratch) const {
    if (!hash_) hash_ = Table::hash(scratch);
    return *hash_;
}

}  // namespace ringfall
