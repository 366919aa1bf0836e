#pragma once

#include "serve/lobby/lobby.hpp"
#include "serve/web/status.hpp"
#include "serve/web/web_server.hpp"

// What `serve` and `gateway` have in common.

namespace ringfall::serve {

struct ProcessConfig {
    ListenConfig listen;
    LobbyConfig lobby;
    SecretKey key{};                                    // signs tokens
    std::optional<std::chrono::milliseconds> duration;  // then it stops as on SIGTERM

    std::function<void(const Url& url, std::uint16_t port)> listening;
    std::function<void(const std::string&)> log;
};

inline constexpr std::chrono::milliseconds lobby_interval{200};

// The figures of the TCP port, and of the lobby if there is one.
inline std::vector<StatusFigure> common_figures(const WebServer& web, const Lobby* lobby) {
    std::vector<StatusFigure> figures{
        {"connections", "Open TCP connections", static_cast<double>(web.open_connections())},
        {"refused_connections_total", "Connections refused for a limit or their origin",
         static_cast<double>(web.refused())}};
    if (lobby == nullptr) return figures;
    figures.push_back(
        {"lobby_clients", "Clients in the lobby", static_cast<double>(lobby->people())});
    figures.push_back(
        {"seats_total", "Seats given out", static_cast<double>(lobby->seats_given())});
    return figures;
}

}  // namespace ringfall::serve
