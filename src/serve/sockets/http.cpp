#include "serve/sockets/http.hpp"

#include <sstream>

#include <boost/asio/connect.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "serve/sockets/asio.hpp"

namespace ringfall::serve {
namespace {

constexpr std::uint64_t longest_download = std::uint64_t{256} << 20;

std::string text_of(beast::string_view text) {
    return {text.data(), text.size()};
}

// The values of a repeated header make one list.
HttpHeaders headers_of(const http::fields& fields) {
    HttpHeaders headers;
    for (const auto& field : fields) {
        std::string name = text_of(field.name_string());
        for (char& letter : name)
            letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        std::string& value = headers[name];
        value += (value.empty() ? "" : ", ") + text_of(field.value());
    }
    return headers;
}

// A socket that carries one request and its answer, within a time.
struct OneTrip : std::enable_shared_from_this<OneTrip> {
    explicit OneTrip(Tcp::socket its_socket)
        : socket(std::move(its_socket)), deadline(socket.get_executor()) {}

    void close_after(std::chrono::seconds time) {
        deadline.expires_after(time);
        deadline.async_wait(Done([weak = weak_from_this()](ErrorCode error) {
            if (const auto self = weak.lock(); self && !error) self->socket.close(error);
        }));
    }

    // `body` must live until the end.
    template <bool is_request>
    void write(http::header<is_request> header, const HttpHeaders& more, std::size_t length,
               std::string_view body, Transferred done) {
        for (const auto& [name, value] : more) header.set(name, value);
        header.set(http::field::connection, "close");
        header.set(http::field::content_length, std::to_string(length));
        head = (std::ostringstream() << header).str();
        asio::async_write(socket,
                          std::array{asio::const_buffer(head.data(), head.size()),
                                     asio::const_buffer(body.data(), body.size())},
                          std::move(done));
    }

    Tcp::socket socket;
    asio::steady_timer deadline;
    beast::flat_buffer buffer;
    std::string head;
};

class ServedExchange final : public HttpExchange, public OneTrip {
public:
    ServedExchange(Tcp::socket its_socket, std::string address) : OneTrip(std::move(its_socket)) {
        request_.address = std::move(address);
        parser_.header_limit(HttpListener::longest_head);
        parser_.body_limit(HttpListener::longest_body);
    }

    void read(const std::shared_ptr<HttpListener>& listener) {
        close_after(HttpListener::request_time);
        const auto self = std::static_pointer_cast<ServedExchange>(shared_from_this());
        http::async_read(socket, buffer, parser_,
                         Transferred([self, listener](ErrorCode error, std::size_t) {
                             self->close_after(HttpListener::response_time);
                             if (error == http::error::end_of_stream) return;
                             if (error) return self->respond({.status = 400});
                             self->note_request();
                             listener->handle(self);
                         }));
    }

    const HttpRequest& request() const override { return request_; }
    void keep(std::shared_ptr<void> thing) override { kept_->push_back(std::move(thing)); }

    void respond(HttpResponse response) override {
        http::response_header<> header;
        header.result(response.status);
        const std::string_view body = response.body ? *response.body : std::string_view();
        write(header, response.headers, body.size(), request_.method == "HEAD" ? "" : body,
              [self = shared_from_this(), kept = response.body](ErrorCode error, std::size_t) {
                  self->socket.shutdown(Tcp::socket::shutdown_send, error);
              });
    }

    std::shared_ptr<WebSocket> accept_websocket(WebSocket::Options options) override {
        deadline.cancel();
        return upgrade(std::move(socket), parser_.get(), std::move(options), std::move(kept_));
    }

private:
    void note_request() {
        const http::request<http::string_body>& message = parser_.get();
        request_.method = text_of(message.method_string());
        request_.target = text_of(message.target());
        request_.headers = headers_of(message);
        request_.body = message.body();
        request_.wants_websocket = beast::websocket::is_upgrade(message);
    }

    using Kept = std::vector<std::shared_ptr<void>>;

    http::request_parser<http::string_body> parser_;
    HttpRequest request_;
    std::shared_ptr<Kept> kept_ = std::make_shared<Kept>();
};

void accept_next(EventLoop& loop, const std::shared_ptr<Tcp::acceptor>& acceptor,
                 const std::shared_ptr<HttpListener>& listener) {
    acceptor->async_accept([&loop, acceptor, listener](ErrorCode error, Tcp::socket socket) {
        // The usual cause is a lack of file descriptors, which trying at once would not mend.
        if (error) {
            return loop.after(std::chrono::milliseconds(100),
                              [=, &loop] { accept_next(loop, acceptor, listener); });
        }
        accept_next(loop, acceptor, listener);
        const std::string address = socket.remote_endpoint(error).address().to_string();
        std::shared_ptr<void> ticket = error ? nullptr : listener->admit(address);
        if (!ticket) return;
        const auto exchange = std::make_shared<ServedExchange>(std::move(socket), address);
        exchange->keep(std::move(ticket));
        exchange->read(listener);
    });
}

struct Download : OneTrip {
    using OneTrip::OneTrip;

    void send() {
        http::request_header<> header;
        header.method_string(request.method);
        header.target(request.target);
        const auto self = std::static_pointer_cast<Download>(shared_from_this());
        write(header, request.headers, request.body.size(), request.body,
              [self](ErrorCode error, std::size_t) {
                  if (error) return self->finish(error);
                  self->parser.body_limit(longest_download);
                  self->parser.skip(self->request.method == "HEAD");
                  http::async_read(
                      self->socket, self->buffer, self->parser,
                      Transferred([self](ErrorCode fault, std::size_t) { self->finish(fault); }));
              });
    }

    void finish(ErrorCode error) {
        if (error) return done({0, {}, std::make_shared<std::string>(error.message())});
        http::response<http::string_body>& message = parser.get();
        done({static_cast<int>(message.result_int()), headers_of(message),
              std::make_shared<std::string>(std::move(message.body()))});
    }

    HttpRequest request;
    std::function<void(const HttpResponse&)> done;
    http::response_parser<http::string_body> parser;
};

}  // namespace

void connect_tcp(Tcp::socket& socket, const Url& url, Done done) {
    const auto resolver = std::make_shared<Tcp::resolver>(socket.get_executor());
    resolver->async_resolve(url.host, std::to_string(url.port), Tcp::resolver::numeric_service,
                            [&socket, resolver, done = std::move(done)](
                                ErrorCode error, const Tcp::resolver::results_type& found) {
                                if (error) return done(error);
                                asio::async_connect(
                                    socket, found,
                                    [done](ErrorCode fault, const Tcp::endpoint&) { done(fault); });
                            });
}

std::uint16_t listen_http(EventLoop& loop, const std::string& address, std::uint16_t port,
                          HttpListener listener) {
    try {
        const auto acceptor = std::make_shared<Tcp::acceptor>(
            loop.state().context, Tcp::endpoint(asio::ip::make_address(address), port));
        accept_next(loop, acceptor, std::make_shared<HttpListener>(std::move(listener)));
        return acceptor->local_endpoint().port();
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error("cannot listen on " + address + ", TCP port " +
                                 std::to_string(port) + ": " + error.code().message());
    }
}

void fetch(EventLoop& loop, const Url& url, const HttpRequest& request,
           std::chrono::seconds patience, std::function<void(const HttpResponse&)> done) {
    const auto download = std::make_shared<Download>(Tcp::socket(loop.state().context));
    download->request = request;
    download->request.headers.emplace("host", url.authority());
    if (request.target.empty()) download->request.target = url.path.empty() ? "/" : url.path;
    download->done = std::move(done);
    download->close_after(patience);
    connect_tcp(download->socket, url, [download](ErrorCode error) {
        if (error) return download->finish(error);
        download->send();
    });
}

}  // namespace ringfall::serve
