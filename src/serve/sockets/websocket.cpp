#include "serve/sockets/websocket.hpp"

#include <deque>

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "serve/sockets/asio.hpp"

namespace ringfall::serve {
namespace {

namespace websocket = beast::websocket;

constexpr std::chrono::seconds handshake_time{10};
constexpr int most_pings_a_second = 50;

class BeastSocket final : public WebSocket, public std::enable_shared_from_this<BeastSocket> {
public:
    BeastSocket(Tcp::socket socket, Options options, std::shared_ptr<void> kept)
        : stream_(std::in_place, std::move(socket)),
          deadline_(stream_->get_executor()),
          options_(std::move(options)),
          kept_(std::move(kept)) {
        stream_->read_message_max(options_.longest_message);
        stream_->auto_fragment(false);
        stream_->set_option(
            websocket::stream_base::timeout{handshake_time, options_.longest_silence, true});
        stream_->control_callback(
            [this](websocket::frame_type, beast::string_view) { note_ping(); });
    }

    void accept(const http::request<http::string_body>& request) {
        stream_->async_accept(request, when_open());
    }

    void connect(const Url& url) {
        stream_->set_option(websocket::stream_base::decorator(
            [origin = options_.origin](websocket::request_type& request) {
                if (!origin.empty()) request.set(http::field::origin, origin);
            }));
        abort_after(handshake_time, "no answer");
        const auto socket = std::make_shared<Tcp::socket>(deadline_.get_executor());
        connect_tcp(*socket, url, [self = shared_from_this(), socket, url](ErrorCode error) {
            self->deadline_.cancel();
            if (error || self->ended_) return self->end(error);
            self->stream_->next_layer() = std::move(*socket);
            self->stream_->async_handshake(url.authority(), url.path, self->when_open());
        });
    }

    void send(std::string text) override {
        if (closing_) return;
        backlog_ += text.size();
        if (backlog_ > options_.longest_backlog) return abort("it does not read what is sent");
        queue_.push_back(std::move(text));
        write();
    }

    void close() override {
        if (std::exchange(closing_, true)) return;
        abort_after(handshake_time, "");
        write();
    }

private:
    Done when_open() {
        return [self = shared_from_this()](ErrorCode error) {
            if (error || self->ended_) return self->end(error);
            self->stream_->next_layer().set_option(Tcp::no_delay(true), error);
            self->may_write_ = true;
            self->write();
            self->read();
        };
    }

    void read() {
        // Closing reads by itself, and would deadlock with a read that finds the peer's close.
        if (ended_ || close_sent_) return;
        buffer_.clear();
        stream_->async_read(buffer_,
                            Transferred([self = shared_from_this()](ErrorCode error, auto) {
                                if (error) return self->end(error);
                                self->deliver();
                                self->read();
                            }));
    }

    void deliver() const {
        if (closing_ || !options_.on_message) return;
        options_.on_message({static_cast<const char*>(buffer_.data().data()), buffer_.size()});
    }

    void write() {
        if (ended_ || !may_write_ || (queue_.empty() && !closing_)) return;
        may_write_ = false;
        const auto self = shared_from_this();
        close_sent_ = queue_.empty();
        if (close_sent_)
            return stream_->async_close(websocket::close_code::normal,
                                        Done([self](ErrorCode error) { self->end(error); }));
        stream_->async_write(asio::buffer(std::as_const(queue_.front())),
                             Transferred([self](ErrorCode error, std::size_t) {
                                 if (error) return self->end(error);
                                 self->backlog_ -= self->queue_.front().size();
                                 self->queue_.pop_front();
                                 self->may_write_ = true;
                                 self->write();
                             }));
    }

    void note_ping() {
        const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now());
        if (std::exchange(ping_second_, now) != now) pings_ = 0;
        if (++pings_ > most_pings_a_second) abort("too many pings");
    }

    // Every way to the end comes through here.
    void abort(const std::string& reason) {
        if (std::exchange(ended_, true)) return;
        closing_ = true;
        ErrorCode ignored;
        stream_->next_layer().close(ignored);
        deadline_.cancel();
        asio::post(
            deadline_.get_executor(), EventLoop::Task([self = shared_from_this(), reason] {
                self->stream_.reset();  // with any suspended operation, which keeps this alive
                self->kept_.reset();
                const Options last = std::exchange(self->options_, {});
                if (last.on_closed) last.on_closed(reason);
            }));
    }

    void abort_after(std::chrono::seconds time, const char* reason) {
        deadline_.expires_after(time);
        deadline_.async_wait(Done([self = shared_from_this(), reason](ErrorCode cancelled) {
            if (!cancelled) self->abort(reason);
        }));
    }

    void end(ErrorCode error) {
        abort(closing_ || error == websocket::error::closed ? "" : error.message());
    }

    std::optional<websocket::stream<Tcp::socket, /*deflateSupported=*/false>> stream_;
    asio::steady_timer deadline_;
    Options options_;
    std::shared_ptr<void> kept_;
    beast::flat_buffer buffer_;
    std::deque<std::string> queue_;
    std::size_t backlog_ = 0;
    bool may_write_ = false;
    bool closing_ = false;
    bool close_sent_ = false;
    bool ended_ = false;
    std::chrono::steady_clock::time_point ping_second_;
    int pings_ = 0;
};

}  // namespace

std::shared_ptr<WebSocket> upgrade(Tcp::socket socket,
                                   const http::request<http::string_body>& request,
                                   WebSocket::Options options, std::shared_ptr<void> kept) {
    auto made =
        std::make_shared<BeastSocket>(std::move(socket), std::move(options), std::move(kept));
    made->accept(request);
    return made;
}

std::shared_ptr<WebSocket> connect_websocket(EventLoop& loop, const Url& url,
                                             WebSocket::Options options) {
    auto made = std::make_shared<BeastSocket>(Tcp::socket(loop.state().context), std::move(options),
                                              nullptr);
    made->connect(url);
    return made;
}

}  // namespace ringfall::serve
