#pragma once

#include "map/map.hpp"
#include "serve/web/responses.hpp"

namespace ringfall::serve {

// /map.json and /map.bin, made once.
class MapFiles {
public:
    MapFiles(const Map& map, std::span<const Place> places);

    // Empty for any other path.
    std::optional<HttpResponse> answer(const std::string& path, const HttpRequest& request) const;

private:
    struct File {
        SharedText plain;
        SharedText deflated;
    };

    std::map<std::string, File> files_;
};

}  // namespace ringfall::serve
