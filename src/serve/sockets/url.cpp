#include "serve/sockets/url.hpp"

#include <algorithm>
#include <charconv>

#include "serve/sockets/asio.hpp"

namespace ringfall::serve {

std::string Url::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
    return port == (scheme == "https" ? 443 : 80) ? name : name + ":" + std::to_string(port);
}

std::optional<Url> parse_url(std::string_view text) {
    Url url;
    if (text.starts_with("https://")) url = {.scheme = "https", .port = 443};
    if (!text.starts_with(url.scheme + "://")) return std::nullopt;
    text.remove_prefix(url.scheme.size() + 3);

    std::string_view host = text.substr(0, text.find('/'));
    url.path = text.substr(host.size());
    if (url.path.ends_with('/')) url.path.pop_back();
    if (const std::size_t colon = host.find_last_of(":]");
        colon != std::string_view::npos && host[colon] == ':') {
        const char* const end = host.data() + host.size();
        const auto read = std::from_chars(host.data() + colon + 1, end, url.port);
        if (read.ec != std::errc() || read.ptr != end || url.port == 0) return std::nullopt;
        host = host.substr(0, colon);
    }
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    for (const unsigned char letter : bracketed ? host.substr(1, host.size() - 2) : host) {
        const bool mark = letter == '.' || letter == '-' || letter == '_';
        if (std::isalnum(letter) == 0 && !mark && !(bracketed && letter == ':'))
            return std::nullopt;
        url.host += static_cast<char>(std::tolower(letter));
    }
    const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (url.host.empty() || !std::ranges::all_of(url.path, is_plain)) return std::nullopt;
    return url;
}

bool is_loopback(const std::string& host) {
    ErrorCode error;
    const asio::ip::address address = asio::ip::make_address(host, error);
    return error ? host == "localhost" : address.is_loopback() || host.starts_with("::ffff:127.");
}

}  // namespace ringfall::serve
