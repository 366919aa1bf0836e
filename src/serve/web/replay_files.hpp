#pragma once

#include <deque>
#include <filesystem>
#include <thread>

#include "serve/web/responses.hpp"

namespace ringfall::serve {

// /replays/ID.rfr and /replays/ID.html. Files are read, and viewers made, one at a time on another
// thread, so that the loop never waits for them.
class ReplayFiles {
public:
    ReplayFiles(EventLoop& loop, std::filesystem::path folder)
        : loop_(loop), folder_(std::move(folder)) {}
    ~ReplayFiles();

    // `name` is what follows "/replays/", and may be anything.
    void answer(const std::string& name, const std::shared_ptr<HttpExchange>& exchange);

private:
    struct Request {
        std::string name;
        std::shared_ptr<HttpExchange> exchange;
    };

    void begin_next();
    void end_first(const HttpResponse& response);

    EventLoop& loop_;
    std::filesystem::path folder_;
    std::deque<Request> requests_;  // the first is being worked on
    std::map<std::string, std::weak_ptr<const std::string>> being_sent_;
    std::thread worker_;
};

}  // namespace ringfall::serve
