#pragma once

#include "cli/arguments.hpp"
#include "netsim/figures.hpp"

namespace ringfall::cli {

// Empty if the option is not given.
std::optional<Fixed> decimal_option(std::string_view name, const std::optional<std::string>& text,
                                    Fixed low, Fixed high, std::string_view what);

// Of --spectator-delay.
Seconds spectator_delay_of(int given);

// What a link does to datagrams.
class LinkOptions {
public:
    explicit LinkOptions(net::LinkConditions defaults = {}) : defaults_(std::move(defaults)) {}

    void declare(Arguments& arguments);
    bool given() const;
    net::LinkConditions conditions() const;

private:
    using Decimal = std::optional<std::string>;

    net::LinkConditions defaults_;
    Decimal rtt_;
    Decimal jitter_;
    Decimal loss_;
    Decimal reorder_;
    Decimal duplicate_;
    Decimal damage_;
    std::vector<std::string> outages_;
};

// The links, the server's settings and the clients of a netsim.
class NetOptions {
public:
    void declare(Arguments& arguments);
    net::Setup setup() const;
    std::optional<Seconds> duration() const;

private:
    using Decimal = std::optional<std::string>;

    net::NetConfig config() const;

    Decimal duration_;
    LinkOptions link_;
    Decimal outage_share_;

    std::optional<int> rate_;
    std::optional<int> rings_;
    std::optional<int> burst_cap_;
    std::optional<int> mtu_;
    std::optional<int> fec_;
    std::optional<int> interpolation_;
    bool compress_ = false;
    bool no_culling_ = false;

    std::optional<int> spectators_;
    std::optional<int> spectator_delay_;
    std::optional<int> cheaters_;
    std::vector<std::string> cheats_;
};

}  // namespace ringfall::cli
