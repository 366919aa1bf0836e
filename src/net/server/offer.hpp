#pragma once

#include "net/wire/entities.hpp"

namespace ringfall::net {

// The most urgent first.
enum class Rank : std::uint8_t {
    always,  // oneself, mates, the zone and airdrops
    near,
    in_sight,  // in front of the subject
    fighting,
    far,
    resting,  // not looked at this time: a client that has it keeps it, and nothing is sent
};

// An entity that belongs in a client's snapshot.
struct Offer {
    Record entity;
    Rank rank = Rank::always;
};

}  // namespace ringfall::net
