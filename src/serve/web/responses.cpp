#include "serve/web/responses.hpp"

#include "serve/web/page_files.hpp"

namespace ringfall::serve {
namespace {

std::string media_type_of(std::string_view name) {
    constexpr std::pair<std::string_view, std::string_view> types[] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},   {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},         {".svg", "image/svg+xml"},
    };
    for (const auto& [ending, type] : types) {
        if (name.ends_with(ending)) return std::string(type);
    }
    return "application/octet-stream";
}

}  // namespace

HttpResponse file_response(std::string_view name, SharedText body) {
    return {200,
            {{"content-type", media_type_of(name)},
             {"x-content-type-options", "nosniff"},
             {"cache-control", "no-cache"}},
            std::move(body)};
}

HttpResponse text_response(int status, std::string_view line) {
    HttpResponse response = file_response(".txt", shared_text(std::string(line) + "\n"));
    response.status = status;
    return response;
}

HttpResponse page_response(const std::string& path) {
    const std::string name = path == "/" ? "/index.html" : path;
    const std::optional<std::string_view> content = page_file(name);
    if (!content) return text_response(404, "There is no such page.");
    return file_response(name, shared_text(std::string(*content)));
}

}  // namespace ringfall::serve
