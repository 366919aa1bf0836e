#include "serve/processes.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace testing {

using ringfall::Json;
using ringfall::serve::HttpResponse;
using ringfall::serve::Url;

namespace {

constexpr std::chrono::seconds longest_wait{120};

}  // namespace

Network::Network() {
    loop.every(std::chrono::milliseconds(10), [this] { loop.stop(); });
    write("small.json", R"({
        "extends": "base", "flight": null, "airdrops": null, "vehicles": null, "time_limit": 300,
        "map": {"size": [120, 120]}, "loadout": {"m416": 1, "5.56mm": 300},
        "handling": {"capacity": 999}, "agents": [{"count": 6, "health": 100000}]})");
}

void Network::wait_until(const std::function<bool()>& condition) {
    const auto end = std::chrono::steady_clock::now() + longest_wait;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > end) FAIL("it never happened");
        loop.run();
    }
}

HttpResponse Network::get(const Url& url, const std::string& target) {
    const auto response = std::make_shared<std::optional<HttpResponse>>();
    fetch(loop, url, {.target = target}, longest_wait, [=](const auto& got) { *response = got; });
    wait_until([&] { return response->has_value(); });
    return **response;
}

Json Network::status(const Url& url) {
    return Json::parse(*get(url, "/status.json").body);
}

Words Network::files(std::string_view ending) const {
    Words names;
    for (const auto& file : std::filesystem::directory_iterator(*this / "matches")) {
        if (file.path().string().ends_with(ending)) names.push_back(file.path());
    }
    return names;
}

Daemon::Daemon(Network& network, Words arguments, std::optional<std::uint16_t> agones_port)
    : network_(network) {
    arguments.insert(arguments.begin(), RINGFALL_PROGRAM);
    arguments.insert(arguments.end(), {"--port", "0", "--json", "--duration", "600"});
    std::vector<char*> words(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
    std::string variable =
        "AGONES_SDK_HTTP_PORT=" + (agones_port ? std::to_string(*agones_port) : "");
    const std::array<char*, 2> environment{variable.data()};
    const std::string out = outputs_.write("out", "");

    pid_ = fork();
    if (pid_ == 0) {
        dup2(open(out.c_str(), O_WRONLY), STDOUT_FILENO);
        for (int inherited = STDERR_FILENO + 1; inherited < 256; ++inherited) close(inherited);
        if (chdir(network.path().c_str()) == 0) execve(words[0], words.data(), environment.data());
        _exit(127);
    }
    REQUIRE(pid_ > 0);
    network.wait_until([&] { return read_all(out).ends_with("}\n") || has_ended(); });
    url = *ringfall::serve::parse_url(Json::parse(read_all(out))["url"].get<std::string>());
}

Daemon::~Daemon() {
    if (has_ended()) return;
    signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
}

void Daemon::signal(int number) const {
    if (!exit_) kill(pid_, number);
}

bool Daemon::has_ended() {
    if (int status = 0; !exit_ && waitpid(pid_, &status, WNOHANG) == pid_)
        exit_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return exit_.has_value();
}

int Daemon::wait() {
    network_.wait_until([this] { return has_ended(); });
    return *exit_;
}

Caller::Caller(Network& network, const Url& url, const std::string& origin) : network_(network) {
    socket = connect_websocket(
        network.loop, url,
        {.on_message = [inbox =
                            inbox_](auto text) { inbox->messages.push_back(Json::parse(text)); },
         .on_closed = [inbox = inbox_](const auto&) { inbox->closed = true; },
         .longest_silence = longest_wait,
         .origin = origin});
}

Json Caller::next(std::string_view type) {
    const std::vector<Json>& messages = inbox_->messages;
    network_.wait_until([&] {
        while (read_ < messages.size() && messages[read_]["type"] != std::string(type)) ++read_;
        return read_ < messages.size() || inbox_->closed;
    });
    return read_ < messages.size() ? messages[read_++] : Json();
}

Json queue_at(Network& network, const Url& lobby, const std::string& name) {
    Caller caller(network, lobby / "/lobby");
    caller.send({{"type", "hello"}, {"protocol", 1}, {"name", name}});
    caller.send({{"type", "ready"}, {"ready", true}});
    Json seat = caller.next("seat");
    caller.socket->close();
    return seat;
}

Caller play_at(Network& network, const Url& lobby, const Json& seat) {
    const Url server =
        ringfall::serve::parse_url(seat["server"].get<std::string>()).value_or(lobby);
    Caller caller(network, server / "/play", lobby.origin());
    caller.send({{"type", "hello"}, {"protocol", 1}, {"token", seat["token"]}});
    caller.send({{"type", "input"}});
    REQUIRE_FALSE(caller.next("state").is_null());
    return caller;
}

}  // namespace testing
