#include "serve/protocol.hpp"

#include "io/json_text.hpp"

namespace ringfall::serve {
namespace {

[[noreturn]] void refuse_key(const Json& object, const char* key, std::string_view allowed) {
    fail("{}: found {}; allowed: {}", key, has(object, key) ? describe(object[key]) : "nothing",
         allowed);
}

void require_hello(const Json& message) {
    if (message["type"] != "hello") refuse_type(message, "hello, as the first message");
    if (has(message, "protocol") && message["protocol"] == protocol_version) return;
    throw Refusal("protocol",
                  fmt::format("This server speaks version {} of the protocol.", protocol_version));
}

}  // namespace

std::string error_message(std::string_view code, std::string_view sentence) {
    return to_line({{"type", "error"}, {"code", code}, {"message", sentence}});
}

void Connections::refuse(ConnectionId connection, const Refusal& refusal) {
    send(connection, error_message(refusal.code, refusal.what()));
    close(connection);
}

void dispatch_message(Service& service, Connections& connections, ConnectionId connection,
                      std::string_view text, bool is_first) {
    try {
        Json message = parse_message(text);
        if (!is_first) return service.receive(connection, std::move(message));
        require_hello(message);
        service.hello(connection, message);
    } catch (const Refusal& refusal) {
        connections.refuse(connection, refusal);
    } catch (const Error& error) {
        if (is_first) return connections.refuse(connection, {"hello", error.what()});
        connections.send(connection, error_message("message", error.what()));
    }
}

Json parse_message(std::string_view text) {
    Json message = parse_json_text(text);
    text_at(message, "type");
    return message;
}

bool has(const Json& object, const char* key) {
    return object.contains(key) && !object[key].is_null();
}

const std::string& text_at(const Json& object, const char* key) {
    if (!has(object, key) || !object[key].is_string()) refuse_key(object, key, "a text");
    return object[key].get_ref<const std::string&>();
}

bool flag_at(const Json& object, const char* key) {
    if (!has(object, key) || !object[key].is_boolean()) refuse_key(object, key, "true or false");
    return object[key].get<bool>();
}

std::int64_t number_at(const Json& object, const char* key, std::int64_t low, std::int64_t high) {
    if (has(object, key) && object[key].is_number_integer()) {
        const auto number = object[key].get<std::int64_t>();
        const bool wrapped = object[key].is_number_unsigned() && number < 0;
        if (!wrapped && number >= low && number <= high) return number;
    }
    refuse_key(object, key, fmt::format("a whole number from {} to {}", low, high));
}

const Json& list_at(const Json& object, const char* key, std::size_t longest) {
    if (!has(object, key) || !object[key].is_array() || object[key].size() > longest)
        refuse_key(object, key, fmt::format("a list of up to {}", longest));
    return object[key];
}

void refuse_type(const Json& message, std::string_view allowed) {
    refuse_key(message, "type", allowed);
}

}  // namespace ringfall::serve
