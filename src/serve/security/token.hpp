#pragma once

#include "serve/security/crypto.hpp"

namespace ringfall::serve {

// The right to one seat of one match.
struct SeatToken {
    std::string match;
    bool spectator = false;
    std::int64_t holder = 0;      // a player's index in the plan, or a spectator's own number
    std::int64_t generation = 0;  // 0 from the lobby; each that the server hands back is higher
    std::int64_t expires = 0;     // Unix seconds

    friend bool operator==(const SeatToken&, const SeatToken&) = default;
};

inline constexpr std::int64_t lobby_token_seconds = 30;

// The fields and their signature, joined by dots.
std::string write_token(const SeatToken& token, const SecretKey& key);

// Throws a Refusal if it is forged or expired.
SeatToken read_token(std::string_view text, const SecretKey& key, std::int64_t unix_seconds);

}  // namespace ringfall::serve
