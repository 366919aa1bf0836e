#include "serve/web/page_files.hpp"

#include <span>
#include <utility>

namespace ringfall::serve {
namespace {

using PageFile = std::pair<std::string_view, std::string_view>;

constexpr PageFile game_files[] = {
#include "game_page.inc"
};

constexpr PageFile viewer_files[] = {
#include "viewer_page.inc"
};

}  // namespace

std::optional<std::string_view> page_file(std::string_view path) {
    using Files = std::span<const PageFile>;
    const Files files = path.starts_with("/viewer/") ? Files(viewer_files) : Files(game_files);
    for (const auto& [name, content] : files) {
        if (name == path.substr(path.rfind('/') + 1)) return content;
    }
    return std::nullopt;
}

}  // namespace ringfall::serve
