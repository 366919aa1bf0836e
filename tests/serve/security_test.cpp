#include <numeric>
#include <set>

#include "core/random.hpp"
#include "serve/protocol.hpp"
#include "serve/security/admission.hpp"
#include "serve/security/token.hpp"
#include "serve/security/udp_gate.hpp"
#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::serve;

namespace {

Bytes copy_of(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

struct GateTrial {
    std::vector<std::pair<Endpoint, Bytes>> sent;
    UdpGate gate{
        [this](const Endpoint& to, ByteView packet) { sent.emplace_back(to, copy_of(packet)); }};
    LinkSecret secret = gate.add_link({10, 100});
    SecureChannel client{secret, SecureChannel::Side::client};

    UdpGate::Verdict::Kind say(const Endpoint& from, PacketKind kind, ByteView payload) {
        return gate.receive(from, client.seal(kind, payload), 0).kind;
    }
    Bytes last_challenge() { return copy_of(client.open(sent.back().second)->payload); }
};

}  // namespace

TEST_CASE("encryption gives the tag of RFC 8439, section 2.8.2") {
    SecretKey key;
    std::iota(key.begin(), key.end(), 0x80);
    const Nonce nonce{7, 0, 0, 0, 0x40, 0x41, 0x42, 0x43, 0x44, 0x45, 0x46, 0x47};
    const Bytes header{0x50, 0x51, 0x52, 0x53, 0xc0, 0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7};
    Bytes text = copy_of(
        as_bytes("Ladies and Gentlemen of the class of '99: If I could offer you only one tip for "
                 "the future, sunscreen would be it."));
    encrypt(key, nonce, header, text);
    CHECK(hex_of(ByteView(text).last(tag_bytes)) == "1ae10b594f09e26a7e902ecbd0600691");
}

TEST_CASE("a token is good until it expires, with its own key and no letter changed") {
    const SecretKey key = random_key();
    const SeatToken token{"20260101-120000-abcd", false, 7, 2, 1000};
    const std::string text = write_token(token, key);
    CHECK((read_token(text, key, 1000) == token));
    CHECK_THROWS_WITH(read_token(text, key, 1001), mentions("expired"));
    CHECK_THROWS_AS(read_token(text, random_key(), 0), Refusal);
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string changed = text;
        changed[at] ^= 1;
        CHECK_THROWS_AS(read_token(changed, key, 0), Refusal);
        CHECK_THROWS_AS(read_token(text.substr(0, at), key, 0), Refusal);
    }
}

TEST_CASE("the replay window agrees with a set of all that has come") {
    Random random{5};
    ReplayWindow window;
    std::set<std::uint32_t> seen;
    for (int i = 0; i < 3000; ++i) {
        const std::uint32_t highest = seen.empty() ? 0 : *seen.rbegin();
        const std::uint32_t number =
            std::max(0, static_cast<int>(highest) + random.between(-80, i % 50 == 0 ? 200 : 4));
        const bool is_new = !seen.contains(number) && number + 64 > highest;
        REQUIRE(window.is_new(number) == is_new);
        if (!is_new) continue;
        window.add(number);
        seen.insert(number);
    }
}

TEST_CASE("a packet opens once, at the other end, and only as it was sealed") {
    const LinkSecret secret{9, random_key()};
    SecureChannel client(secret, SecureChannel::Side::client);
    SecureChannel server(secret, SecureChannel::Side::server);
    const Bytes packet = copy_of(client.seal(PacketKind::data, as_bytes("a secret place")));
    CHECK(packet.size() == 14 + envelope_to_server);
    CHECK(as_text(packet).find("secret") == std::string::npos);
    for (std::size_t bit = 0; bit < packet.size() * 8; ++bit) {
        Bytes changed = packet;
        changed[bit / 8] ^= 1 << bit % 8;
        CHECK_FALSE(server.open(changed));
        CHECK_FALSE(server.open(ByteView(packet).first(bit / 8)));
    }
    CHECK_FALSE(client.open(ByteView(packet).subspan(4)));
    CHECK(as_text(server.open(packet).value().payload) == "a secret place");
    CHECK_FALSE(server.open(packet));
}

TEST_CASE("an address gets no more than it sent until it has answered its own challenge") {
    using Verdict = UdpGate::Verdict;
    GateTrial trial;
    const Endpoint own{{1}};
    const Endpoint other{{2}};
    for (std::size_t size = 0; size < 20; ++size) {
        trial.sent.clear();
        CHECK(trial.say(other, PacketKind::data, Bytes(size)) != Verdict::data);
        trial.gate.send(trial.secret.link, Bytes(500));
        REQUIRE(trial.sent.size() <= 1);
        for (const auto& [to, reply] : trial.sent) CHECK(reply.size() <= size + envelope_to_server);
    }
    trial.say(own, PacketKind::data, Bytes(13));
    const Bytes challenge = trial.last_challenge();
    CHECK(trial.say(other, PacketKind::response, challenge) == Verdict::rejected);
    CHECK(trial.say(own, PacketKind::response, challenge) == Verdict::handshake);
    CHECK(trial.say(own, PacketKind::data, Bytes(13)) == Verdict::data);

    // A client whose address changes is challenged anew, and until then the old one holds.
    CHECK(trial.say(other, PacketKind::data, Bytes(13)) == Verdict::handshake);
    const Bytes second = trial.last_challenge();
    trial.gate.send(trial.secret.link, Bytes(500));
    CHECK((trial.sent.back().first == own));
    trial.say(other, PacketKind::response, second);
    trial.gate.send(trial.secret.link, Bytes(500));
    CHECK((trial.sent.back().first == other));
}

TEST_CASE("a rate limit lets through its burst and its rate") {
    RateLimit limit(10, 30);
    int allowed = 0;
    for (net::Micros now = 0; now <= 5 * net::second; now += net::millisecond)
        allowed += limit.allows(now) ? 1 : 0;
    CHECK(allowed == 30 + 5 * 10);
}

TEST_CASE("connections are counted in all, and by address but for loopback") {
    ConnectionCounter counter(3, 2);
    std::vector tickets{counter.admit("192.0.2.1", 0), counter.admit("192.0.2.1", 0)};
    CHECK(tickets[1]);
    CHECK_FALSE(counter.admit("192.0.2.1", 0));
    CHECK(counter.admit("192.0.2.2", 0));
    counter.forget_idle_addresses(60 * net::second);
    CHECK_FALSE(counter.admit("192.0.2.1", 0));
    tickets.pop_back();
    CHECK(counter.admit("192.0.2.1", 0));
    for (int i = 0; i < 3; ++i) {
        CHECK(tickets.emplace_back(counter.admit("127.0.0.1", 0)));
        CHECK(tickets.emplace_back(counter.admit()));
    }
    CHECK_FALSE(counter.admit());
}

TEST_CASE("only a proxy on this machine is believed, and only its own entry") {
    HttpRequest request{.headers = {{"x-forwarded-for", "127.0.0.1, 192.0.2.7"}},
                        .address = "127.0.0.1"};
    CHECK(forwarded_address(request) == "192.0.2.7");
    request.address = "192.0.2.9";
    CHECK(forwarded_address(request).empty());
}

TEST_CASE("a page may connect from the server's own origin or a listed one") {
    const std::vector listed{*parse_url("https://play.example/game")};
    const auto allows = [&](const char* origin, const char* host, bool on_loopback = true) {
        return is_allowed_origin({.headers = {{"origin", origin}, {"host", host}}}, listed,
                                 on_loopback);
    };
    CHECK(is_allowed_origin({}, listed, true));
    CHECK(allows("http://127.0.0.1:7777", "127.0.0.1:7777"));
    CHECK(allows("http://localhost:7777", "localhost:7777"));
    CHECK(allows("http://[::1]:7777", "[::1]:7777"));
    CHECK(allows("https://play.example", "127.0.0.1:7777"));
    CHECK(allows("http://desk.example:7777", "desk.example:7777", false));
    CHECK_FALSE(allows("http://desk.example:7777", "desk.example:7777"));
    CHECK_FALSE(allows("http://127.0.0.1:8000", "127.0.0.1:7777"));
    CHECK_FALSE(allows("http://play.example", "127.0.0.1:7777"));
    CHECK_FALSE(allows("https://play.example.other.example", "127.0.0.1:7777", false));
    CHECK_FALSE(allows("null", "127.0.0.1:7777"));
    CHECK_FALSE(allows("", ""));
}

TEST_CASE("URLs are read as browsers write them") {
    CHECK(parse_url("http://Host.Example:80/")->text() == "http://host.example");
    CHECK(parse_url("https://[::1]:8443/a/b/")->text() == "https://[::1]:8443/a/b");
    CHECK(parse_url("http://[::1]")->host == "::1");
    for (const char* bad : {"", "host:80", "ws://host", "http://", "http://host:", "http://host:0",
                            "http://host:65536", "http://a@b", "http://::1", "http://host/a b"}) {
        CAPTURE(bad);
        CHECK_FALSE(parse_url(bad));
    }
}
