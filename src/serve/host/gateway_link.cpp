#include "serve/host/gateway_link.hpp"

#include "serve/lobby/fleet.hpp"

namespace ringfall::serve {

GatewayLink::GatewayLink(EventLoop& loop, Url gateway, const SecretKey& key, Offering offering,
                         Listeners listeners)
    : loop_(loop),
      gateway_(std::move(gateway)),
      key_(key),
      offering_(std::move(offering)),
      listeners_(std::move(listeners)) {
    connect();
}

void GatewayLink::connect() {
    const auto on_message = [this](std::string_view text) {
        try {
            receive(parse_message(text));
        } catch (const Error& error) {
            complain(error.what());
        }
    };
    const auto on_closed = [this](const std::string& reason) {
        if (joined_ || !reason.empty()) complain(reason.empty() ? "it has closed" : reason);
        joined_ = false;
        loop_.after(std::chrono::seconds(1), [this] { connect(); });
    };
    socket_ = connect_websocket(loop_, gateway_ / "/fleet", {on_message, on_closed});
}

void GatewayLink::receive(const Json& message) {
    const std::string& type = text_at(message, "type");
    if (type == "challenge") {
        Json hello{{"type", "hello"},
                   {"protocol", protocol_version},
                   {"proof", fleet_proof(key_, text_at(message, "challenge"))}};
        hello.update(json_of(offering_));
        hello.update(json_of(listeners_.status()));
        socket_->send(to_line(hello));
    } else if (type == "welcome") {
        joined_ = true;
        last_trouble_.clear();
        listeners_.log("joined the gateway " + gateway_.text());
    } else if (type == "open") {
        listeners_.open(read_plan(message, offering_));
    } else if (type == "error") {
        complain(text_at(message, "message"));
    }
}

void GatewayLink::report() {
    if (!joined_) return;
    Json message{{"type", "status"}};
    message.update(json_of(listeners_.status()));
    socket_->send(to_line(message));
}

// The same trouble is logged only once, however often the gateway is tried.
void GatewayLink::complain(const std::string& trouble) {
    if (std::exchange(last_trouble_, trouble) == trouble) return;
    listeners_.log(fmt::format("trouble with the gateway {}: {}", gateway_.text(), trouble));
}

}  // namespace ringfall::serve
