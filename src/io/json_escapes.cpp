#include "io/json_escapes.hpp"

#include "io/json_text.hpp"

namespace ringfall {

std::string unescape_json(std::string_view escaped) {
    return parse_json_text('"' + std::string(escaped) + '"').get<std::string>();
}

}  // namespace ringfall
