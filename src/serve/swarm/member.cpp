#include "serve/swarm/member.hpp"

#include "io/json_text.hpp"

namespace ringfall::serve {
namespace {

// After a lost link it tries its seat this often, and then goes back to the lobby.
constexpr int tries_at_a_seat = 3;
constexpr std::chrono::milliseconds pause_between_tries{500};

}  // namespace

SwarmMember::SwarmMember(SwarmContext& context, int number)
    : context_(context), name_(fmt::format("swarm-{}", number)) {
    enter_lobby();
}

void SwarmMember::connect(const Url& url, Json hello, Reader reader,
                          std::function<void()> when_closed) {
    pausing_ = false;
    if (leaving_) return;
    const auto on_message = [this, reader](std::string_view text) {
        try {
            const Json message = parse_message(text);
            if (message["type"] == "error") context_.note_fault(text_at(message, "message"));
            (this->*reader)(message, text.size());
        } catch (const Error& error) {
            context_.note_fault(fmt::format("a message made no sense: {}", error.what()));
            leave();
        }
    };
    const auto on_closed = [this, url, then = std::move(when_closed)](const std::string& reason) {
        if (!reason.empty()) context_.note_fault(fmt::format("{}: {}", url.text(), reason));
        socket_.reset();
        then();
    };
    socket_ = connect_websocket(context_.loop, url, {on_message, on_closed});
    hello["type"] = "hello";
    hello["protocol"] = protocol_version;
    send(hello);
}

void SwarmMember::enter_lobby() {
    token_.clear();
    connect(context_.config.lobby / "/lobby", {{"name", name_}, {"bot", true}},
            &SwarmMember::read_lobby, [this] {
                if (!token_.empty()) take_seat();
            });
    if (context_.config.queue) send({{"type", "queue"}, {"queue", *context_.config.queue}});
    send({{"type", "ready"}, {"ready", true}});
}

void SwarmMember::read_lobby(const Json& message, std::size_t /*bytes*/) {
    if (message["type"] == "error") return leave();
    if (message["type"] != "seat") return;
    const std::string& address = text_at(message, "server");
    const std::optional<Url> server = address.empty() ? context_.config.lobby : parse_url(address);
    if (!server || server->scheme != "http")
        fail("server: found {}; allowed: an http:// URL", describe(address));
    server_ = *server;
    token_ = text_at(message, "token");
    tries_left_ = tries_at_a_seat;
    ++context_.figures.seats;
    socket_->close();
}

void SwarmMember::take_seat() {
    pausing_ = true;
    context_.load_map(server_, [this](bool loaded) {
        if (!loaded) return enter_lobby();
        const bool udp = context_.config.udp;
        connect(server_ / "/play",
                {{"token", token_}, {"transport", udp ? "udp" : "ws"}, {"hashes", true}},
                &SwarmMember::read_game, [this] { end_match(); });
    });
}

void SwarmMember::read_game(const Json& message, std::size_t bytes) {
    if (message["type"] == "match") return begin_match(message);
    if (message["type"] == "out") send({{"type", "skip"}});
    if (message["type"] == "result") {
        ++context_.figures.results;
        token_.clear();
    }
    if (player_) player_->receive(message, bytes);
}

void SwarmMember::begin_match(const Json& message) {
    token_ = text_at(message, "token");
    tries_left_ = tries_at_a_seat;
    player_.reset();
    match_ = context_.match_of(server_, message);
    const std::vector<RosterEntry>& roster = match_->game->scenario.roster;
    const auto own = std::ranges::find(roster, text_at(message, "agent"), &RosterEntry::name);
    if (own == roster.end()) fail("agent: found none of the scenario's");
    const AgentId agent = narrow(own - roster.begin());
    net::NetMetrics& metrics = context_.figures.metrics;
    player_ =
        context_.config.udp
            ? make_udp_player(*match_, agent, context_.loop, server_.host,
                              message.value("udp", Json()), context_.config.relay, metrics)
            : make_json_player(*match_, agent, std::bind_front(&SwarmMember::send, this), metrics);
}

void SwarmMember::end_match() {
    joined_ = joined_ || (player_ && player_->is_live());
    player_.reset();
    match_.reset();
    if (leaving_) return;
    if (token_.empty() || tries_left_-- == 0) return enter_lobby();
    pausing_ = true;
    context_.loop.after(pause_between_tries, [this] { take_seat(); });
}

void SwarmMember::poll(Micros now) {
    if (!player_ || leaving_) return;
    player_->poll(now);
    joined_ = joined_ || player_->is_live();
}

void SwarmMember::leave() {
    leaving_ = true;
    if (match_) send({{"type", "leave"}});
    if (socket_) socket_->close();
}

void SwarmMember::send(const Json& message) {
    if (socket_) socket_->send(to_line(message));
}

}  // namespace ringfall::serve
