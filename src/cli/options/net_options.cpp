#include "cli/options/net_options.hpp"

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "core/sort.hpp"
#include "engine/scenario/keys.hpp"
#include "io/text.hpp"
#include "net/wire/datagrams.hpp"

namespace ringfall::cli {
namespace {

net::Outage outage_of(const std::string& text) {
    const std::size_t colon = text.find(':');
    const auto start = parse_decimal(text.substr(0, colon));
    const auto length =
        colon == std::string::npos ? std::nullopt : parse_decimal(text.substr(colon + 1));
    if (!start || !length || *start < 0 || *length <= 0 ||
        std::max(*start, *length) > any_time.high)
        fail("--outage: found \"{}\"; allowed: START:SECONDS, such as 60:10", text);
    constexpr net::Micros step = net::second / one;
    return {*start * step, (*start + *length) * step};
}

net::Cheat cheat_named(const std::string& name) {
    const auto found = std::ranges::find(net::cheat_names, name);
    if (found == net::cheat_names.end())
        fail("--cheat: found \"{}\"; allowed: {}", name, joined(as_labels(net::cheat_names)));
    return static_cast<net::Cheat>(found - net::cheat_names.begin());
}

}  // namespace

std::optional<Fixed> decimal_option(std::string_view name, const std::optional<std::string>& text,
                                    Fixed low, Fixed high, std::string_view what) {
    if (!text) return std::nullopt;
    const std::optional<std::int64_t> value = parse_decimal(*text);
    if (!value || *value < low || *value > high) {
        fail("{}: found \"{}\"; allowed: {} from {} to {}", name, *text, what, to_decimal(low),
             to_decimal(high));
    }
    return narrow(*value);
}

Seconds spectator_delay_of(int given) {
    if (given > 0 && given < 10)
        fail("--spectator-delay: found \"{}\"; allowed: 0, or seconds from 10 to 30", given);
    return seconds(given);
}

void LinkOptions::declare(Arguments& arguments) {
    arguments.option(
        "--rtt", rtt_,
        fmt::format("The round trip in ms; {} if absent", defaults_.round_trip / net::millisecond));
    arguments.option("--jitter", jitter_,
                     fmt::format("The deviation of each way's delay in ms; {} if absent",
                                 defaults_.jitter / net::millisecond));
    arguments.option("--loss", loss_, "The share of datagrams lost, from 0 to 1; 0 if absent");
    arguments.option("--reorder", reorder_, "The share of datagrams that others overtake");
    arguments.option("--duplicate", duplicate_, "The share of datagrams that arrive twice");
    arguments.option("--damage", damage_, "The share of datagrams that arrive cut or garbled");
    arguments.option("--outage", outages_, "START:SECONDS cuts the links for a time; repeatable");
}

bool LinkOptions::given() const {
    return rtt_ || jitter_ || loss_ || reorder_ || duplicate_ || damage_ || !outages_.empty();
}

net::LinkConditions LinkOptions::conditions() const {
    net::LinkConditions chosen = defaults_;
    constexpr Fixed steps_a_microsecond = one / net::millisecond;
    if (const auto rtt = decimal_option("--rtt", rtt_, 0, 2000 * one, "milliseconds"))
        chosen.round_trip = *rtt / steps_a_microsecond;
    if (const auto jitter = decimal_option("--jitter", jitter_, 0, 500 * one, "milliseconds"))
        chosen.jitter = *jitter / steps_a_microsecond;
    chosen.loss = decimal_option("--loss", loss_, 0, one, "a share").value_or(0);
    chosen.reorder = decimal_option("--reorder", reorder_, 0, one, "a share").value_or(0);
    chosen.duplicate = decimal_option("--duplicate", duplicate_, 0, one, "a share").value_or(0);
    chosen.damage = decimal_option("--damage", damage_, 0, one, "a share").value_or(0);
    for (const std::string& text : outages_) chosen.outages.push_back(outage_of(text));
    sort_by(chosen.outages, [](const net::Outage& outage) { return outage.start; });
    const auto overlap = [](net::Outage a, net::Outage b) { return a.end >= b.start; };
    if (std::ranges::adjacent_find(chosen.outages, overlap) != chosen.outages.end())
        fail("--outage: two outages touch or overlap; give them as one");
    return chosen;
}

void NetOptions::declare(Arguments& arguments) {
    arguments.option("--duration", duration_, "Seconds to play; the whole match if absent");
    link_.declare(arguments);
    arguments.option("--outage-share", outage_share_, "The share of clients cut off; 1 if absent");

    arguments.number("--rate", rate_, 10, 20, "Updates a second in a fight; 20 if absent");
    arguments.number("--rings", rings_, 1, 2, "Rings of cells in a subscription; 2 if absent");
    arguments.number("--burst-cap", burst_cap_, 1024, 3072, "Bytes of one update; 2048 if absent");
    arguments.number("--mtu", mtu_, net::least_mtu, 9000, "Bytes of one packet; 1200 if absent");
    arguments.number("--fec", fec_, 0, net::largest_parity_group,
                     "Datagrams for each one of parity, or 0 for none; 4 if absent");
    arguments.number("--interpolation", interpolation_, 0, 500,
                     "How many ms behind clients show others; 100 if absent");
    arguments.flag("--compress", compress_, "Compress long updates with zstd");
    arguments.flag("--no-culling", no_culling_,
                   "Send hidden enemies too, to see the leaks counted");

    arguments.number("--spectators", spectators_, 0, 1000, "Clients who only watch");
    arguments.number("--spectator-delay", spectator_delay_, 0, 30,
                     "Seconds by which spectators lag: 0, or 10 to 30; 0 if absent");
    arguments.number("--cheaters", cheaters_, 0, 1000, "How many players cheat");
    arguments.option(
        "--cheat", cheats_,
        "How they cheat: speed, fire_rate, aim or timestamps; repeatable; all in turn if absent");
}

net::NetConfig NetOptions::config() const {
    net::NetConfig chosen{.compress = compress_, .culling = !no_culling_};
    chosen.rate = rate_.value_or(chosen.rate);
    chosen.rings = rings_.value_or(chosen.rings);
    chosen.burst_cap = burst_cap_.value_or(chosen.burst_cap);
    chosen.mtu = mtu_.value_or(chosen.mtu);
    chosen.parity_group = fec_.value_or(chosen.parity_group);
    if (interpolation_) chosen.interpolation = *interpolation_ * net::millisecond;
    chosen.spectator_delay = spectator_delay_of(spectator_delay_.value_or(0));
    return chosen;
}

net::Setup NetOptions::setup() const {
    net::Setup chosen{
        config(), link_.conditions(),
        decimal_option("--outage-share", outage_share_, 0, one, "a share").value_or(one),
        spectators_.value_or(0), cheaters_.value_or(0)};
    if (cheats_.empty()) return chosen;
    if (!cheaters_) fail("--cheat needs --cheaters, the number of players who use it");
    chosen.cheats.clear();
    for (const std::string& name : cheats_) chosen.cheats.push_back(cheat_named(name));
    return chosen;
}

std::optional<Seconds> NetOptions::duration() const {
    return decimal_option("--duration", duration_, one / 10, any_time.high, "seconds");
}

}  // namespace ringfall::cli
