#pragma once

#include <map>
#include <set>

#include "serve/host/seat_keeper.hpp"

// The server without sockets or threads, on a clock that a test sets.

namespace testing {

// Keeps what is sent, and hands messages to a service as the web server would.
class FakeConnections final : public ringfall::serve::Connections {
public:
    using Id = ringfall::serve::ConnectionId;
    using Json = ringfall::Json;

    void send(Id connection, std::string text) override {
        if (connection != 0 && !is_closed(connection))
            inbox_[connection].push_back(std::move(text));
    }
    void close(Id connection) override { closed_.insert(connection); }
    bool is_closed(Id connection) const { return closed_.contains(connection); }

    void say_text(ringfall::serve::Service& service, Id connection, std::string_view text) {
        if (is_closed(connection)) return;
        dispatch_message(service, *this, connection, text, spoken_.insert(connection).second);
        if (is_closed(connection)) service.closed(connection);
    }
    void say(ringfall::serve::Service& service, Id connection, const Json& message) {
        say_text(service, connection, ringfall::to_line(message));
    }
    void hang_up(ringfall::serve::Service& service, Id connection) {
        close(connection);
        service.closed(connection);
    }

    const std::vector<std::string>& texts(Id connection) { return inbox_[connection]; }

    std::vector<Json> all(Id connection, std::string_view type) {
        const std::string start = fmt::format(R"({{"type":"{}")", type);
        std::vector<Json> messages;
        for (const std::string& text : texts(connection)) {
            if (text.starts_with(start)) messages.push_back(Json::parse(text));
        }
        return messages;
    }

    // Null if there is none.
    Json last(Id connection, std::string_view type) {
        const std::vector<Json> messages = all(connection, type);
        return messages.empty() ? Json() : messages.back();
    }

private:
    std::map<Id, std::vector<std::string>> inbox_;
    std::set<Id> spoken_;
    std::set<Id> closed_;
};

// One room behind a seat keeper. Entrant N is called "pN", and has the first seat of team N.
struct ServedMatch {
    using Endpoint = ringfall::serve::Endpoint;
    using Json = ringfall::Json;

    ServedMatch(const ringfall::serve::ServedScenario& scenario, int entrants,
                const ringfall::serve::RoomConfig& config = {})
        : plan(plan_for(scenario, entrants)), room(scenario.usual(), plan, 1, config, now.steady) {
        seats.open_match(plan, scenario.usual().scenario, [this](const auto& call) { call(room); });
    }

    static ringfall::serve::MatchPlan plan_for(const ringfall::serve::ServedScenario& scenario,
                                               int entrants) {
        ringfall::serve::MatchPlan made{"20260101-120000-abcd", scenario.offering.usual_queue};
        for (int i = 0; i < entrants; ++i)
            made.entrants.push_back({fmt::format("p{}", i), true, i});
        return made;
    }

    std::string token(int holder, bool spectator = false) const {
        return ringfall::serve::write_token({plan.id, spectator, holder, 0, now.unix_seconds + 30},
                                            key);
    }

    void say(FakeConnections::Id connection, const Json& message) {
        wires.say(seats, connection, message);
        deliver();
    }

    // Returns the `match` message, or null.
    Json hello(FakeConnections::Id connection, const std::string& its_token,
               const char* transport = "ws") {
        say(connection,
            {{"type", "hello"}, {"protocol", 1}, {"token", its_token}, {"transport", transport}});
        return wires.last(connection, "match");
    }

    void deliver() {
        ringfall::serve::RoomOutput output = room.take_output();
        seats.deliver(plan.id, output);
    }

    void tick(int ticks = 1) {
        for (; ticks > 0; --ticks) {
            now.steady += ringfall::net::time_of(1, room.world().tick_rate());
            room.tick(now.steady, ringfall::serve::steady_now(),
                      [this](const auto&, auto commands) {
                          played.insert(played.end(), commands.begin(), commands.end());
                      });
            deliver();
        }
    }

    ringfall::serve::Now now{ringfall::net::second, 1'800'000'000};
    ringfall::serve::SecretKey key{1, 2, 3};
    FakeConnections wires;
    std::vector<std::pair<Endpoint, ringfall::net::Bytes>> packets;  // that the server has sent
    std::vector<ringfall::Command> played;
    ringfall::serve::MatchPlan plan;
    ringfall::serve::Room room;
    ringfall::serve::SeatKeeper seats{
        wires,
        [this](const Endpoint& to, ringfall::net::ByteView packet) {
            packets.emplace_back(to, ringfall::net::Bytes(packet.begin(), packet.end()));
        },
        key, [this] { return now; }};
};

inline ringfall::serve::LinkSecret link_secret_in(const ringfall::Json& match) {
    return {match["udp"]["link"].get<std::uint32_t>(),
            *ringfall::serve::key_from_hex(match["udp"]["key"].get<std::string>())};
}

}  // namespace testing
