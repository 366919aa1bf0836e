#include "serve/security/token.hpp"

#include "core/decimal.hpp"
#include "scenario/document.hpp"
#include "serve/protocol.hpp"

namespace ringfall::serve {

std::string write_token(const SeatToken& token, const SecretKey& key) {
    const std::string fields =
        fmt::format("{}.{}.{}.{}.{}", token.match, token.spectator ? "watch" : "play", token.holder,
                    token.generation, token.expires);
    return fields + "." + sign(key, "seat", fields);
}

SeatToken read_token(std::string_view text, const SecretKey& key, std::int64_t unix_seconds) {
    const std::string_view fields = text.substr(0, text.rfind('.'));
    const std::vector<std::string> parts = split_path(text);
    if (parts.size() != 6 || !same_secret(parts[5], sign(key, "seat", fields)))
        throw Refusal("token", "This token was not made by the server's lobby.");
    const auto number = [&](std::size_t at) {
        return static_cast<std::int64_t>(parse_unsigned(parts[at]).value_or(0));
    };
    if (unix_seconds > number(4)) throw Refusal("token", "This token has expired.");
    return {parts[0], parts[1] == "watch", number(2), number(3), number(4)};
}

}  // namespace ringfall::serve
