#pragma once

#include "modes/royale/state/commands.hpp"
#include "net/wire/entities.hpp"

// What goes over the reliable channels: notices to a client, and requests from it.

namespace ringfall::net {

// A kill, knockdown, revival, zone phase or airdrop. It never says where anyone is.
struct News {
    Tick tick = 0;
    std::int32_t event = 0;  // a kind of royale::Events
    Id subject = none;       // an agent, a phase or a crate
    AgentId by = none;
    std::int32_t detail = none;  // a Cause, or a crate's CrateStage
    royale::KindId weapon = none;
    Flag headshot = 0;

    friend bool operator==(const News&, const News&) = default;
};

// Answers a Join. All that the client missed comes before it.
struct CaughtUp {
    std::int32_t attempt = 0;
    std::int32_t epoch = 0;  // of the keyframe
};

// One moment of a death cam.
struct CamFrame {
    Tick tick = 0;
    PackedPoint victim;
    PackedPoint killer;
    std::int32_t killer_yaw = 0;  // in steps of Player::angle_step
    AgentId killer_id = none;     // none while there is no killer to show
    Flag last = 0;
};

using Notices = Kinds<News, CaughtUp, CamFrame>;
inline constexpr int notice_kinds = 3;

// Asks for a keyframe: at first, after silence, and after a hash that does not match.
struct Join {
    std::int32_t attempt = 0;
};

// Granted whenever the rules of spectating allow it.
struct Spectate {
    AgentId subject = none;
};

// A command that must not be lost, with its values after the agent.
struct Order {
    std::int32_t command = 0;
    std::array<std::int32_t, 2> values{};
};

using Requests = Kinds<Join, Spectate, Order>;
inline constexpr int request_kinds = 3;

// Whether a client may pull the trigger again, this many frames after it last did.
constexpr bool has_cycled(const royale::Weapon& gun, std::int32_t frames, std::int32_t tick_rate) {
    return std::int64_t{frames} * one >= std::int64_t{gun.interval} * tick_rate;
}

// These are inputs, which are worthless when late. All other commands are Orders.
constexpr bool is_input(std::int32_t kind) {
    using royale::Commands;
    return kind == Commands::kind<royale::Move> || kind == Commands::kind<royale::Head> ||
           kind == Commands::kind<royale::Halt> || kind == Commands::kind<royale::Fire> ||
           kind == Commands::kind<royale::Throw> || kind == Commands::kind<royale::Drive>;
}

}  // namespace ringfall::net
