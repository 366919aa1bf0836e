#include "serve/host/game_server.hpp"

#include <csignal>

#include "serve/host/agones.hpp"
#include "serve/host/gateway_link.hpp"
#include "serve/web/map_files.hpp"
#include "serve/web/replay_files.hpp"

namespace ringfall::serve {
namespace {

// How this process's own lobby knows it.
constexpr Lobby::ServerId own_server = 1;

ListenConfig with_gateway_origin(const ServerConfig& config) {
    ListenConfig listen = config.process.listen;
    if (config.gateway) listen.origins.push_back(*config.gateway);
    return listen;
}

class GameServer {
public:
    GameServer(const ServedScenario& scenario, const ServerConfig& config)
        : scenario_(scenario),
          config_(config),
          web_(loop_, with_gateway_origin(config), std::bind_front(&GameServer::answer, this)),
          udp_(listen()),
          archive_(scenario, config.folder, config.store),
          map_files_(scenario.usual().level->map(), scenario.usual().scenario.places),
          replay_files_(loop_, config.folder),
          seats_(web_, std::bind_front(&UdpSocket::send, udp_.get()), config.process.key,
                 read_clocks),
          rooms_(loop_, scenario, config.rooms, archive_, seats_,
                 {config.process.log, [this] { rooms_changed(); }}),
          url_(web_.url()) {
        seats_.set_udp_port(web_.port());
        web_.add_service("/play", seats_, message_limit(scenario.usual().scenario.tick_rate));
        if (config.gateway) {
            join_gateway();
        } else {
            open_lobby();
        }
        if (config.agones_port)
            agones_.emplace(loop_, *config.agones_port, [this](const Url& url) { move_to(url); });
        loop_.every(std::chrono::seconds(1), [this] { report(); });
        loop_.on_signal(
            [this](int signal) { stop(signal == SIGINT || std::exchange(signalled_, true)); });
        if (config.process.duration) loop_.after(*config.process.duration, [this] { stop(false); });
        report();
        config.process.listening(url_, web_.port());
    }

    bool run() {
        loop_.run();
        return !rooms_.had_faults();
    }

private:
    // One number must be free for both TCP and UDP.
    std::unique_ptr<UdpSocket> listen() {
        const ListenConfig& wanted = config_.process.listen;
        const auto receive = [this](const Endpoint& from, ByteView packet) {
            seats_.receive_packet(from, packet);
        };
        for (int tries_left = wanted.port == 0 ? 20 : 1;;) {
            auto udp = std::make_unique<UdpSocket>(loop_, wanted.address, wanted.port, receive);
            try {
                web_.listen(udp->port());
                return udp;
            } catch (const std::runtime_error&) {
                if (--tries_left == 0) throw;
            }
        }
    }

    void open_lobby() {
        const auto open = [this](Lobby::ServerId, const MatchPlan& plan) {
            loop_.post([this, plan] { rooms_.open(plan); });
        };
        lobby_.emplace(web_, config_.process.lobby, config_.process.key, read_clocks, open);
        lobby_->offer(scenario_.offering);
        web_.add_service("/lobby", *lobby_, message_limit());
        loop_.every(lobby_interval, [this] { lobby_->tick(); });
    }

    void join_gateway() {
        const auto status = [this] {
            ServerStatus rooms = rooms_.status();
            rooms.url = url_.text();
            return rooms;
        };
        gateway_.emplace(loop_, *config_.gateway, config_.process.key, scenario_.offering,
                         GatewayLink::Listeners{status, std::bind_front(&Rooms::open, &rooms_),
                                                config_.process.log});
    }

    // Agones maps a port of the node to this one.
    void move_to(const Url& url) {
        if (config_.process.listen.public_url) return;
        url_ = url;
        seats_.set_udp_port(url.port);
    }

    void report() {
        if (lobby_) lobby_->update_server(own_server, rooms_.status());
        if (gateway_) gateway_->report();
    }

    void rooms_changed() {
        report();
        const bool idle = rooms_.running() == 0;
        if (idle && !rooms_.is_open()) return shut_down();
        if (agones_) agones_->set_state(idle ? Agones::State::ready : Agones::State::allocated);
    }

    void stop(bool at_once) {
        if (!at_once && rooms_.running() > 0)
            config_.process.log("stopping when the matches have ended; Ctrl-C stops at once");
        if (lobby_) lobby_->close();
        rooms_.close(at_once);
    }

    void shut_down() {
        if (std::exchange(shutting_down_, true)) return;
        const auto close_port = [this] {
            web_.shut_down({"closing", "The server is shutting down."});
        };
        if (agones_) return agones_->shut_down(close_port);
        close_port();
    }

    ProcessStatus status() const {
        ProcessStatus status{.title = scenario_.offering.title,
                             .figures = common_figures(web_, lobby_ ? &*lobby_ : nullptr),
                             .servers = {rooms_.status()}};
        if (!rooms_.is_open()) status.trouble = "It is finishing its matches, and starts no more.";
        if (gateway_) {
            status.figures.push_back({"gateway_joined", "1 while the gateway is reached",
                                      gateway_->is_joined() ? 1.0 : 0});
        }
        rooms_.describe(status);
        return status;
    }

    void answer(const std::string& path, const std::shared_ptr<HttpExchange>& exchange) {
        constexpr std::string_view replays = "/replays/";
        if (path.starts_with(replays))
            return replay_files_.answer(path.substr(replays.size()), exchange);
        if (path == "/" && gateway_)
            return exchange->respond(text_response(200, "Players come here through a gateway."));
        std::optional<HttpResponse> response = map_files_.answer(path, exchange->request());
        if (!response) response = answer_operator(path, [this] { return status(); });
        exchange->respond(response ? *response : page_response(path));
    }

    const ServedScenario& scenario_;
    const ServerConfig& config_;
    EventLoop loop_;
    WebServer web_;
    std::unique_ptr<UdpSocket> udp_;
    Archive archive_;
    MapFiles map_files_;
    ReplayFiles replay_files_;
    SeatKeeper seats_;
    Rooms rooms_;
    Url url_;
    std::optional<Lobby> lobby_;
    std::optional<GatewayLink> gateway_;
    std::optional<Agones> agones_;
    bool signalled_ = false;
    bool shutting_down_ = false;
};

}  // namespace

bool run_server(const ServedScenario& scenario, const ServerConfig& config) {
    return GameServer(scenario, config).run();
}

}  // namespace ringfall::serve
