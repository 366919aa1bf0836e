#pragma once

#include "core/random.hpp"
#include "engine/state/table.hpp"

namespace ringfall {

// A match's random streams: one for each named purpose, then one for each agent. A stream depends
// only on the seed and its own name or agent, so one mechanic's draws never move another's.
class Streams final : public Table {
public:
    Streams(std::span<const std::string_view> purposes, std::size_t agents, Seed seed);

    template <class Purpose>
    Random& operator[](Purpose purpose) {
        hash_.reset();
        return streams_[static_cast<std::size_t>(purpose)];
    }
    template <class Purpose>
    const Random& operator[](Purpose purpose) const {
        return streams_[static_cast<std::size_t>(purpose)];
    }
    Random& of_agent(AgentId agent) {
        hash_.reset();
        return streams_[purposes_.size() + agent];
    }
    std::size_t size() const { return streams_.size(); }

    void reseed(Seed seed);

    Layout layout() const override;
    void save(TableData& cells) const override;
    void load(std::span<const std::int32_t> cells) override;
    Hash hash(TableData& scratch) const override;

private:
    std::span<const std::string_view> purposes_;
    std::vector<Random> streams_;
    mutable std::optional<Hash>
        hash_;  // until a stream is next handed out; most ticks draw nothing
};

// A number to break a tie by, which favours no id and uses up no draw of the stream.
constexpr std::uint64_t tie_break_of(Random stream, Tick tick, Id id) {
    return mix(stream.state + (static_cast<std::uint64_t>(tick) << 32) +
               static_cast<std::uint32_t>(id));
}

}  // namespace ringfall
