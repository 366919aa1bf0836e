#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ringfall::serve {

struct Url {
    std::string scheme = "http";  // or "https"
    std::string host;             // in lower case; an IPv6 address has no brackets
    std::uint16_t port = 80;
    std::string path;  // empty, or from a slash on; it does not end in one

    // As a browser writes them, without the scheme's own port: "host:8080", "http://host:8080".
    std::string authority() const;
    std::string origin() const { return scheme + "://" + authority(); }
    std::string text() const { return origin() + path; }

    // `more` begins with a slash.
    Url operator/(std::string_view more) const {
        return {scheme, host, port, path + std::string(more)};
    }
};

// Of http://HOST:PORT/PATH or https, where the port and the path are optional.
std::optional<Url> parse_url(std::string_view text);

// Whether it is "localhost" or a loopback address.
bool is_loopback(const std::string& host);

}  // namespace ringfall::serve
