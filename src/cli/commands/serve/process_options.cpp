#include "cli/commands/serve/process_options.hpp"

#include "cli/options/net_options.hpp"
#include "cli/output.hpp"
#include "engine/scenario/keys.hpp"
#include "netsim/trial.hpp"

namespace ringfall::cli {
namespace {

// Matches go on when nobody reads the output any more.
void log_line(const std::string& line) {
    try {
        print_line(line);
        flush_output();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    }
}

}  // namespace

serve::Url url_option(std::string_view name, const std::string& text, bool allow_tls) {
    const std::optional<serve::Url> url = serve::parse_url(text);
    if (url && (allow_tls || url->scheme == "http")) return *url;
    fail("{}: found \"{}\"; allowed: {}", name, text,
         allow_tls ? "a URL such as https://play.example.org"
                   : "a URL such as http://127.0.0.1:7777");
}

void ProcessOptions::declare(Arguments& arguments) {
    arguments.option("--listen", listen_, "The IP address to listen on; 127.0.0.1 if absent");
    arguments.number("--port", port_, 0, UINT16_MAX,
                     "The port to listen on; 7777 if absent, and 0 takes any that is free");
    arguments.option("--public-url", public_url_, "Where players reach it, if behind a proxy");
    arguments.option("--origin", origins_, "Another site whose pages may connect; repeatable");
    arguments.number("--max-connections", connections_, 1, 1'000'000,
                     "The most TCP connections; 4096 if absent");
    arguments.number("--max-per-address", per_address_, 1, 10'000,
                     "The most connections from one address, loopback aside; 64 if absent");
    arguments.number("--countdown", countdown_, 0, 3600,
                     "Seconds that a queue waits for more players; 10 if absent");
    arguments.number("--min-players", min_players_, 1, net::most_clients,
                     "How many must wait for the countdown to run; 1 if absent");
    arguments.option("--key", key_, "A file with the secret that a gateway and its servers share");
    arguments.option("--duration", duration_, "Stop after this many seconds, as on SIGTERM");
}

serve::ProcessConfig ProcessOptions::config(std::string_view what, bool json) const {
    serve::ProcessConfig config;
    serve::ListenConfig& listen = config.listen;
    if (listen_ && *listen_ != "localhost") listen.address = *listen_;
    listen.port = static_cast<std::uint16_t>(port_.value_or(listen.port));
    if (public_url_) listen.public_url = url_option("--public-url", *public_url_, true);
    for (const std::string& origin : origins_)
        listen.origins.push_back(url_option("--origin", origin, true));
    listen.most_connections = connections_.value_or(listen.most_connections);
    listen.most_per_address = per_address_.value_or(listen.most_per_address);
    if (countdown_) config.lobby.countdown = *countdown_ * net::second;
    config.lobby.needed = min_players_.value_or(config.lobby.needed);
    config.key = key_ ? serve::key_from_file(*key_) : serve::random_key();
    if (const auto time =
            decimal_option("--duration", duration_, one / 10, any_time.high, "seconds"))
        config.duration = std::chrono::milliseconds(*time / (one / 1000));

    const bool is_private = !public_url_ && serve::is_loopback(listen.address);
    config.listening = [=, what = std::string(what)](const serve::Url& url, std::uint16_t port) {
        if (json) {
            print_json({{"url", url.text()}, {"port", port}});
        } else {
            say("{} {}/", what, url.text());
            if (is_private) say("Only this machine can reach it; --listen 0.0.0.0 lets others in.");
        }
        flush_output();
    };
    config.log = [json](const std::string& line) {
        if (!json) log_line(line);
    };
    return config;
}

}  // namespace ringfall::cli
