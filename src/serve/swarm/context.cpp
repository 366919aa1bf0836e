#include "serve/swarm/context.hpp"

#include "map/floor_plan.hpp"
#include "replay/format/land.hpp"
#include "serve/sockets/http.hpp"

namespace ringfall::serve {
namespace {

constexpr std::chrono::seconds map_patience{60};

}  // namespace

void SwarmContext::load_map(const Url& server, std::function<void(bool)> done) {
    ServerMap& map = maps_[server.text()];
    if (map.bytes) return done(true);
    map.waiting.push_back(std::move(done));
    if (map.waiting.size() > 1) return;
    fetch(loop, server / "/map.bin", {}, map_patience, [this, &map](const HttpResponse& response) {
        if (response.status == 200) map.bytes = response.body;
        if (!map.bytes) note_fault("the map did not come");
        for (const auto& tell : std::exchange(map.waiting, {})) tell(map.bytes != nullptr);
    });
}

std::shared_ptr<KnownMatch> SwarmContext::match_of(const Url& server, const Json& message) {
    std::erase_if(matches_, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<KnownMatch>& known = matches_[text_at(message, "id")];
    if (auto match = known.lock()) return match;
    ServerMap& map = maps_.at(server.text());
    if (!map.level) {
        MapLayers layers = decode_land(*map.bytes);
        if (flag_at(message, "walls")) add_walls(layers);
        map.level = std::make_shared<const Level>(std::move(layers));
    }
    auto match = std::make_shared<KnownMatch>(message, map.level);
    known = match;
    return match;
}

}  // namespace ringfall::serve
