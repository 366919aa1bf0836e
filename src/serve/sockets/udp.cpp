#include "serve/sockets/udp.hpp"

#include <boost/asio/ip/udp.hpp>

#include "serve/sockets/asio.hpp"

namespace ringfall::serve {
namespace {

using Udp = asio::ip::udp;

// A tick's datagrams come and go all at once. The system may grant less.
constexpr int server_buffer_bytes = 4 << 20;

// So that a flood leaves time for the loop's other work.
constexpr int datagrams_a_turn = 64;

Endpoint plain(const Udp::endpoint& endpoint) {
    Endpoint result;
    std::memcpy(result.bytes.data(), endpoint.data(), endpoint.size());
    return result;
}

Udp::endpoint native(const Endpoint& endpoint) {
    Udp::endpoint result;
    std::memcpy(result.data(), endpoint.bytes.data(), endpoint.bytes.size());
    return result;
}

}  // namespace

struct UdpSocket::State : std::enable_shared_from_this<State> {
    State(EventLoop& loop, Receive its_receive)
        : socket(loop.state().context), receive(std::move(its_receive)) {}

    void read() {
        socket.async_receive_from(
            asio::buffer(buffer), sender,
            Transferred([self = shared_from_this()](ErrorCode error, std::size_t size) {
                for (int turn = 1; !error && self->socket.is_open(); ++turn) {
                    self->receive(plain(self->sender), Datagram(self->buffer).first(size));
                    if (turn == datagrams_a_turn) break;
                    size = self->socket.receive_from(asio::buffer(self->buffer), self->sender, 0,
                                                     error);
                }
                if (self->socket.is_open()) self->read();
            }));
    }

    Udp::socket socket;
    Receive receive;
    Udp::endpoint sender;
    std::array<std::uint8_t, longest_datagram> buffer{};
};

Endpoint resolve_endpoint(EventLoop& loop, const std::string& host, std::uint16_t port) {
    ErrorCode error;
    const auto found =
        Udp::resolver(loop.state().context)
            .resolve(host, std::to_string(port), Udp::resolver::numeric_service, error);
    if (error) throw std::runtime_error("cannot find " + host + ": " + error.message());
    for (const auto& entry : found) {
        if (entry.endpoint().address().is_v4()) return plain(entry.endpoint());
    }
    return plain(found.begin()->endpoint());
}

UdpSocket::UdpSocket(EventLoop& loop, const std::string& address, std::uint16_t port,
                     Receive receive)
    : state_(std::make_shared<State>(loop, std::move(receive))) {
    Udp::socket& socket = state_->socket;
    try {
        const Udp::endpoint own(asio::ip::make_address(address), port);
        socket.open(own.protocol());
        socket.bind(own);
        socket.non_blocking(true);
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error("cannot listen on " + address + ", UDP port " +
                                 std::to_string(port) + ": " + error.code().message());
    }
    ErrorCode ignored;
    socket.set_option(Udp::socket::receive_buffer_size(server_buffer_bytes), ignored);
    socket.set_option(Udp::socket::send_buffer_size(server_buffer_bytes), ignored);
    state_->read();
}

UdpSocket::UdpSocket(EventLoop& loop, const Endpoint& server, Receive receive)
    : state_(std::make_shared<State>(loop, std::move(receive))) {
    state_->socket.connect(native(server));
    state_->socket.non_blocking(true);
    state_->read();
}

UdpSocket::~UdpSocket() {
    ErrorCode ignored;
    state_->socket.close(ignored);
}

std::uint16_t UdpSocket::port() const {
    return state_->socket.local_endpoint().port();
}

void UdpSocket::send(const Endpoint& to, Datagram datagram) {
    ErrorCode lost;
    state_->socket.send_to(asio::buffer(datagram.data(), datagram.size()), native(to), 0, lost);
}

}  // namespace ringfall::serve
