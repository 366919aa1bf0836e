#include "serve/web/replay_files.hpp"

#include "io/input_file.hpp"
#include "io/output_file.hpp"
#include "io/warnings.hpp"
#include "serve/lobby/plan.hpp"
#include "view/viewer/page.hpp"

namespace ringfall::serve {
namespace {

constexpr std::size_t most_waiting = 256;

HttpResponse no_such_replay() {
    return text_response(404, "No finished match has that name.");
}

bool is_plain_file(const std::filesystem::path& path) {
    std::error_code absent;
    return is_regular_file(symlink_status(path, absent));
}

// A match that is still being played is ID.rfr.partial. A viewer is kept beside its replay.
HttpResponse load_replay_file(const std::filesystem::path& path) {
    const auto replay_path = std::filesystem::path(path).replace_extension(".rfr");
    if (!is_plain_file(replay_path)) return no_such_replay();
    try {
        if (is_plain_file(path)) return file_response(path.string(), shared_text(read_file(path)));
        if (exists(symlink_status(path))) return no_such_replay();
        const Replay replay = read_replay(replay_path);
        std::string html = viewer::viewer_page({replay_path.filename().string(), &replay}).html;
        write_file(path, html);
        return file_response(path.string(), shared_text(std::move(html)));
    } catch (const std::exception& error) {
        warn(error.what());
        return text_response(500, "That replay cannot be read.");
    }
}

}  // namespace

ReplayFiles::~ReplayFiles() {
    if (worker_.joinable()) worker_.join();
}

void ReplayFiles::answer(const std::string& name, const std::shared_ptr<HttpExchange>& exchange) {
    const std::string id = name.substr(0, name.find('.'));
    if (!is_match_id(id) || (name != id + ".rfr" && name != id + ".html"))
        return exchange->respond(no_such_replay());
    std::erase_if(being_sent_, [](const auto& entry) { return entry.second.expired(); });
    if (const auto known = being_sent_.find(name); known != being_sent_.end()) {
        if (SharedText body = known->second.lock())
            return exchange->respond(file_response(name, std::move(body)));
    }
    if (requests_.size() >= most_waiting)
        return exchange->respond(text_response(503, "Too many replays are being fetched."));
    requests_.push_back({name, exchange});
    if (requests_.size() == 1) begin_next();
}

void ReplayFiles::begin_next() {
    worker_ = std::thread([this, path = folder_ / requests_.front().name] {
        loop_.post([this, response = load_replay_file(path)] { end_first(response); });
    });
}

void ReplayFiles::end_first(const HttpResponse& response) {
    worker_.join();
    const std::string name = requests_.front().name;
    if (response.status == 200) being_sent_[name] = response.body;
    for (const Request& request : requests_) {
        if (request.name == name) request.exchange->respond(response);
    }
    std::erase_if(requests_, [&](const Request& request) { return request.name == name; });
    if (!requests_.empty()) begin_next();
}

}  // namespace ringfall::serve
