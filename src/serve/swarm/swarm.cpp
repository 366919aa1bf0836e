#include "serve/swarm/swarm.hpp"

#include "lab/metrics/summary_json.hpp"
#include "netsim/figures_json.hpp"
#include "serve/clock.hpp"
#include "serve/swarm/member.hpp"

namespace ringfall::serve {
namespace {

constexpr std::chrono::milliseconds poll_interval{5};
constexpr Micros wait_for_first_match = 120 * net::second;
constexpr Micros wait_for_goodbyes = 3 * net::second;

class Swarm {
public:
    explicit Swarm(const SwarmConfig& config) : context_(config) {
        raise_socket_limit();
        for (int number = 1; number <= config.clients; ++number)
            members_.emplace_back(context_, number);
        context_.loop.every(poll_interval, [this] { poll(steady_now()); });
        context_.loop.on_signal([this](int) { deadline_ = 0; });
    }

    SwarmFigures run() {
        context_.loop.run();
        SwarmFigures& figures = context_.figures;
        figures.clients = context_.config.clients;
        figures.joined = narrow(std::ranges::count_if(members_, &SwarmMember::has_joined));
        return figures;
    }

private:
    void poll(Micros now) {
        for (SwarmMember& member : members_) member.poll(now);
        if (!began_ && std::ranges::any_of(members_, &SwarmMember::has_joined)) {
            began_ = now;
            deadline_ = now + context_.config.duration;
        }
        if (began_ && !leaving_) measure(now);
        if (std::ranges::all_of(members_, &SwarmMember::is_done)) context_.loop.stop();
        if (now < deadline_) return;
        if (std::exchange(leaving_, true)) return context_.loop.stop();
        for (SwarmMember& member : members_) member.leave();
        deadline_ = now + wait_for_goodbyes;
    }

    void measure(Micros now) {
        SwarmFigures& figures = context_.figures;
        figures.time = now - *began_;
        received_.emplace_back(now, figures.metrics.bytes_down);
        while (received_.front().first < now - net::second) received_.pop_front();
        figures.worst_second =
            std::max(figures.worst_second, received_.back().second - received_.front().second);
    }

    SwarmContext context_;
    std::deque<SwarmMember> members_;
    Micros deadline_ = steady_now() + wait_for_first_match;
    std::optional<Micros> began_;
    bool leaving_ = false;
    std::deque<std::pair<Micros, std::int64_t>> received_;  // bytes so far, over the last second
};

}  // namespace

SwarmFigures run_swarm(const SwarmConfig& config) {
    return Swarm(config).run();
}

Json json_of(const SwarmFigures& figures) {
    const net::NetMetrics& metrics = figures.metrics;
    const double time = static_cast<double>(figures.time) / net::second;
    const auto mean_mbps = [time](std::int64_t bytes) {
        return lab::figure_json(time > 0 ? net::megabits(bytes) / time : 0);
    };
    Json json{{"clients", figures.clients},
              {"joined", figures.joined},
              {"desyncs", metrics.desyncs},
              {"bandwidth_mbps", lab::figure_json(net::megabits(figures.worst_second))},
              {"mean_bandwidth_mbps", mean_mbps(metrics.bytes_down)},
              {"duration", lab::figure_json(time)},
              {"seats", figures.seats},
              {"results", figures.results},
              {"updates_applied", metrics.updates_applied},
              {"hashes_checked", metrics.hashes_checked},
              {"packets_lost", metrics.packets_lost},
              {"packets_recovered", metrics.packets_recovered}};
    for (const net::Spread& spread : net::spreads()) {
        if (spread.name == "reconnect" || spread.name == "correction")
            json[key_of(spread)] = spread_json(spread, metrics.*spread.member);
    }
    json["faults"] = 0;
    for (const auto& [fault, count] : figures.faults)
        json["faults"] = json["faults"].get<int>() + count;
    return json;
}

}  // namespace ringfall::serve
