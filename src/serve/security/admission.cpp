#include "serve/security/admission.hpp"

#include "io/text.hpp"

namespace ringfall::serve {

ConnectionCounter::ConnectionCounter(int most, int most_per_address)
    : most_(most), most_per_address_(most_per_address) {}

ConnectionCounter::Ticket ConnectionCounter::admit() {
    return open() < most_ ? all_ : nullptr;
}

ConnectionCounter::Ticket ConnectionCounter::admit(const std::string& address, net::Micros now) {
    if (is_loopback(address)) return std::make_shared<char>();
    // A page load is a connection for each of its files.
    const RateLimit arrivals(most_per_address_, 20 * most_per_address_);
    Address& known = addresses_.try_emplace(address, Address{arrivals}).first->second;
    const bool has_room = known.ticket.use_count() <= most_per_address_;
    return has_room && known.arrivals.allows(now) ? known.ticket : nullptr;
}

void ConnectionCounter::forget_idle_addresses(net::Micros now) {
    std::erase_if(addresses_, [now](const auto& entry) {
        return entry.second.ticket.use_count() == 1 && entry.second.arrivals.is_rested(now);
    });
}

std::string forwarded_address(const HttpRequest& request) {
    if (!is_loopback(request.address)) return "";
    // The proxy adds the last entry. Any before it are the client's own word.
    const std::string list = request.header("x-forwarded-for");
    return std::string(trimmed(std::string_view(list).substr(list.rfind(',') + 1)));
}

bool is_allowed_origin(const HttpRequest& request, const std::vector<Url>& allowed,
                       bool on_loopback) {
    if (!request.headers.contains("origin")) return true;
    const std::optional<Url> origin = parse_url(request.header("origin"));
    if (!origin || !origin->path.empty()) return false;
    const auto matches = [&](const Url& url) { return url.origin() == origin->origin(); };
    if (std::ranges::any_of(allowed, matches)) return true;
    return origin->authority() == lower_case(request.header("host")) &&
           (!on_loopback || is_loopback(origin->host));
}

}  // namespace ringfall::serve
