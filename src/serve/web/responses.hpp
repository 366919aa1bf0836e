#pragma once

#include "serve/sockets/http.hpp"

namespace ringfall::serve {

using SharedText = std::shared_ptr<const std::string>;

inline SharedText shared_text(std::string text) {
    return std::make_shared<const std::string>(std::move(text));
}

// Its type goes by the ending of the name.
HttpResponse file_response(std::string_view name, SharedText body);

// One line of plain text.
HttpResponse text_response(int status, std::string_view line);

// A file of the browser game or the viewer, or else 404.
HttpResponse page_response(const std::string& path);

}  // namespace ringfall::serve
