#include "serve/host/agones.hpp"

#include "io/json_text.hpp"
#include "scenario/document.hpp"
#include "serve/protocol.hpp"

namespace ringfall::serve {
namespace {

// Agones's default is to expect a sign of health every 5 s.
constexpr std::chrono::seconds health_interval{2};
constexpr std::chrono::milliseconds retry_pause{500};
constexpr std::chrono::seconds sidecar_patience{5};

bool succeeded(const HttpResponse& response) {
    return response.status / 100 == 2;
}

// The address and the first port of a GameServer.
std::optional<Url> url_of_game_server(const std::string& text) {
    try {
        const Json server = parse_json_text(text);
        const Json* status = find_path(server, "status");
        const Json* port = find_path(server, "status.ports.0");
        if (port == nullptr || text_at(*status, "address").empty()) return std::nullopt;
        return Url{.host = text_at(*status, "address"),
                   .port = static_cast<std::uint16_t>(number_at(*port, "port", 1, UINT16_MAX))};
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

Agones::Agones(EventLoop& loop, std::uint16_t port, std::function<void(const Url&)> located)
    : loop_(loop), sidecar_{.host = "127.0.0.1", .port = port}, located_(std::move(located)) {
    const auto show_health = [this] { call("POST", "/health", [](const HttpResponse&) {}); };
    show_health();
    loop.every(health_interval, show_health);
    locate();
}

void Agones::call(const char* method, const char* path,
                  std::function<void(const HttpResponse&)> done) {
    const HttpRequest request{.method = method,
                              .headers = {{"content-type", "application/json"}},
                              .body = std::string_view(method) == "POST" ? "{}" : ""};
    fetch(loop_, sidecar_ / path, request, sidecar_patience, std::move(done));
}

void Agones::locate() {
    call("GET", "/gameserver", [this](const HttpResponse& response) {
        if (!succeeded(response)) return loop_.after(retry_pause, [this] { locate(); });
        if (const auto url = url_of_game_server(*response.body)) located_(*url);
        busy_ = false;
        send_state();
    });
}

void Agones::set_state(State state) {
    if (wanted_ != State::shut_down) wanted_ = state;
    send_state();
}

void Agones::shut_down(const std::function<void()>& done) {
    when_shut_down_ = done;
    loop_.after(sidecar_patience, [this] {
        if (when_shut_down_) std::exchange(when_shut_down_, {})();
    });
    set_state(State::shut_down);
}

void Agones::send_state() {
    if (busy_ || told_ == wanted_) return;
    busy_ = true;
    constexpr std::array paths{"/ready", "/allocate", "/shutdown"};
    call("POST", paths[static_cast<int>(wanted_)],
         [this, state = wanted_](const HttpResponse& reply) {
             const bool heard = succeeded(reply);
             if (heard) told_ = state;
             if (told_ == State::shut_down && when_shut_down_) std::exchange(when_shut_down_, {})();
             loop_.after(heard ? std::chrono::milliseconds(0) : retry_pause, [this] {
                 busy_ = false;
                 send_state();
             });
         });
}

}  // namespace ringfall::serve
