#include "serve/host/gateway.hpp"

#include "serve/lobby/fleet.hpp"

namespace ringfall::serve {
namespace {

// Enough for the teams of every queue.
constexpr std::size_t longest_fleet_message = std::size_t{64} << 10;

class Gateway {
public:
    explicit Gateway(const ProcessConfig& config)
        : web_(loop_, config.listen, std::bind_front(&Gateway::answer, this)),
          lobby_(
              web_, config.lobby, config.key, read_clocks,
              [this](Lobby::ServerId id, const MatchPlan& plan) { fleet_.open_match(id, plan); }),
          fleet_(web_, lobby_, config.key, read_clocks, config.log) {
        web_.add_service("/lobby", lobby_, message_limit());
        web_.add_service("/fleet", fleet_, message_limit(), longest_fleet_message);
        web_.listen(config.listen.port);
        loop_.every(lobby_interval, [this] {
            fleet_.tick();
            lobby_.tick();
        });
        loop_.on_signal([this](int) { stop(); });
        if (config.duration) loop_.after(*config.duration, [this] { stop(); });
        config.listening(web_.url(), web_.port());
    }

    void run() { loop_.run(); }

private:
    // Matches go on without it.
    void stop() {
        lobby_.close();
        web_.shut_down({"closing", "The gateway is shutting down."});
    }

    ProcessStatus status() const {
        ProcessStatus status{.title = lobby_.offering().title,
                             .figures = common_figures(web_, &lobby_),
                             .servers = lobby_.servers()};
        double free_rooms = 0;
        for (const ServerStatus& server : status.servers) free_rooms += server.free_rooms;
        status.figures.push_back(
            {"servers", "Servers that have joined", static_cast<double>(status.servers.size())});
        status.figures.push_back({"rooms_free", "Their rooms without a match", free_rooms});
        return status;
    }

    void answer(const std::string& path, const std::shared_ptr<HttpExchange>& exchange) const {
        const auto of_operator = answer_operator(path, [this] { return status(); });
        exchange->respond(of_operator ? *of_operator : page_response(path));
    }

    EventLoop loop_;
    WebServer web_;
    Lobby lobby_;
    Fleet fleet_;
};

}  // namespace

void run_gateway(const ProcessConfig& config) {
    Gateway(config).run();
}

}  // namespace ringfall::serve
