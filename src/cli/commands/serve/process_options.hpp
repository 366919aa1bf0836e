#pragma once

#include "cli/arguments.hpp"
#include "serve/host/process.hpp"

namespace ringfall::cli {

// An http:// URL, or with `allow_tls` an https:// one too.
serve::Url url_option(std::string_view name, const std::string& text, bool allow_tls);

// The port, the lobby and the key of `serve` and `gateway`.
class ProcessOptions {
public:
    void declare(Arguments& arguments);

    // With `json` it prints one document when it listens, and nothing after.
    serve::ProcessConfig config(std::string_view what, bool json) const;

    bool has_key() const { return key_.has_value(); }
    bool sets_lobby() const { return countdown_ || min_players_; }

private:
    std::optional<std::string> listen_;
    std::optional<int> port_;
    std::optional<std::string> public_url_;
    std::vector<std::string> origins_;
    std::optional<int> connections_;
    std::optional<int> per_address_;
    std::optional<int> countdown_;
    std::optional<int> min_players_;
    std::optional<std::string> key_;
    std::optional<std::string> duration_;
};

}  // namespace ringfall::cli
