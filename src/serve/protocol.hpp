#pragma once

#include "core/error.hpp"
#include "io/json.hpp"
#include "net/config.hpp"

// What every WebSocket of docs/server-protocol.md has in common.

namespace ringfall::serve {

using net::Micros;

inline constexpr int protocol_version = 1;

// Never 0, and never used twice.
using ConnectionId = std::int64_t;

// Ends a connection. After any other Error, the client is told and may go on.
class Refusal : public Error {
public:
    Refusal(const char* its_code, const std::string& message) : Error(message), code(its_code) {}

    const char* code;
};

std::string error_message(std::string_view code, std::string_view sentence);

// The way out, as those who answer messages see it. A connection that is gone is passed over.
class Connections {
public:
    virtual ~Connections() = default;

    virtual void send(ConnectionId connection, std::string text) = 0;
    virtual void close(ConnectionId connection) = 0;

    void refuse(ConnectionId connection, const Refusal& refusal);
};

// Whatever answers the WebSockets of one path. A message is an object with a text as its "type".
class Service {
public:
    virtual ~Service() = default;

    virtual void opened(ConnectionId /*connection*/) {}
    virtual void hello(ConnectionId connection, const Json& message) = 0;  // of this version
    virtual void receive(ConnectionId connection, Json message) = 0;       // after the hello
    virtual void closed(ConnectionId connection) = 0;
};

// Reads a client's message, gives it to the service, and answers any fault. A first message that
// is not accepted closes the connection.
void dispatch_message(Service& service, Connections& connections, ConnectionId connection,
                      std::string_view text, bool is_first);

// An object with a text as its "type".
Json parse_message(std::string_view text);

// These fail with the key's name if it is absent or of another kind.
const std::string& text_at(const Json& object, const char* key);
bool flag_at(const Json& object, const char* key);
std::int64_t number_at(const Json& object, const char* key, std::int64_t low, std::int64_t high);
const Json& list_at(const Json& object, const char* key, std::size_t longest);

// Null counts as absent.
bool has(const Json& object, const char* key);

[[noreturn]] void refuse_type(const Json& message, std::string_view allowed);

}  // namespace ringfall::serve
