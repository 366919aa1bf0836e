#include "serve/web/map_files.hpp"

#include "io/base64.hpp"
#include "replay/format/land.hpp"
#include "serve/security/crypto.hpp"
#include "view/deflate.hpp"
#include "view/viewer/clip_json.hpp"

namespace ringfall::serve {
namespace {

Json playable_map_json(const Map& map, std::span<const Place> places) {
    Json json = viewer::map_json(map, places);
    json["costs"] = to_base64(as_text(map.costs()));
    Bytes heights;
    for (const std::uint16_t height : map.layers().heights) {
        net::put_byte(heights, height);
        net::put_byte(heights, height >> 8);
    }
    json["heights"] = to_base64(as_text(heights));
    json["towns"] = Json::array();
    for (const Circle& town : map.layers().towns)
        json["towns"].push_back(
            {{"center", point_json(town.center)}, {"radius", decimal_json(town.radius)}});
    return json;
}

}  // namespace

MapFiles::MapFiles(const Map& map, std::span<const Place> places) {
    const auto add = [this](const char* path, const std::string& content) {
        files_[path] = {shared_text(content), shared_text(deflated(content, DeflateEffort::quick))};
    };
    add("/map.json", to_line(playable_map_json(map, places)));
    add("/map.bin", encode_land(map.layers()));
}

std::optional<HttpResponse> MapFiles::answer(const std::string& path,
                                             const HttpRequest& request) const {
    const auto file = files_.find(path);
    if (file == files_.end()) return std::nullopt;
    const bool deflate = request.header("accept-encoding").find("deflate") != std::string::npos;
    HttpResponse response =
        file_response(path, deflate ? file->second.deflated : file->second.plain);
    if (deflate) response.headers["content-encoding"] = "deflate";
    response.headers["vary"] = "accept-encoding";
    // The page may be a gateway's.
    response.headers["access-control-allow-origin"] = "*";
    return response;
}

}  // namespace ringfall::serve
