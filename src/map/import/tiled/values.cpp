#include "map/import/tiled/values.hpp"

#include <cmath>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "map/import/tiled/xml.hpp"

namespace ringfall::tiled {
namespace {

constexpr std::size_t max_text_bytes = std::size_t{64} << 20;
constexpr std::size_t max_values = 20'000'000;  // the largest layer, listed tile by tile
constexpr std::size_t max_name_bytes = 1024;

}  // namespace

Json parse_tiled_file(std::string_view bytes) {
    if (bytes.size() > max_text_bytes) {
        fail("found {} bytes of text; allowed: up to {} (save the layers compressed)", bytes.size(),
             max_text_bytes);
    }
    const std::string text = as_utf8_or_western(bytes);
    if (trimmed(text).starts_with('<')) return json_from_xml(trimmed(text));
    return parse_long_json_text(text, max_values);
}

std::string described(const Json& value) {
    if (value.is_string()) return excerpt(value.get_ref<const std::string&>());
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    return to_line(value);
}

const Json& member(const Json& object, const char* key) {
    if (!object.is_object()) fail("found {}; expected an object with '{}'", described(object), key);
    if (!object.contains(key)) fail("'{}' is missing", key);
    return object[key];
}

const Json& list_at(const Json& object, const char* key) {
    const Json& value = member(object, key);
    if (!value.is_array()) fail("'{}': found {}; expected a list", key, described(value));
    return value;
}

bool is_whole_in(const Json& value, double low, double high) {
    if (!value.is_number()) return false;
    const auto number = value.get<double>();
    return number == std::floor(number) && number >= low && number <= high;
}

int whole_at(const Json& object, const char* key, int low, int high) {
    const Json& value = member(object, key);
    if (!is_whole_in(value, low, high)) {
        fail("'{}': found {}; allowed: a whole number from {} to {}", key, described(value), low,
             high);
    }
    return value.get<int>();
}

double number_at(const Json& object, const char* key) {
    if (object.is_object() && !object.contains(key)) return 0;
    const Json& value = member(object, key);
    if (!value.is_number() || std::abs(value.get<double>()) > max_pixel_place) {
        fail("'{}': found {}; allowed: a number from -{} to {}", key, described(value),
             max_pixel_place, max_pixel_place);
    }
    return value.get<double>();
}

std::string text_at(const Json& object, const char* key) {
    if (object.is_object() && !object.contains(key)) return {};
    const Json& value = member(object, key);
    if (!value.is_string() || value.get_ref<const std::string&>().size() > max_name_bytes) {
        fail("'{}': found {}; expected a short text", key, described(value));
    }
    return value.get<std::string>();
}

std::string keyword_at(const Json& object, const char* key) {
    return lower_case(trimmed(text_at(object, key)));
}

bool flag_at(const Json& object, const char* key) {
    if (!object.contains(key)) return false;
    const std::optional<bool> flag = object[key].is_number() ? std::nullopt : truth_of(object[key]);
    if (!flag) fail("'{}': found {}; allowed: true, false", key, described(object[key]));
    return *flag;
}

std::optional<bool> truth_of(const Json& value) {
    const std::string word = lower_case(
        value.is_string() ? trimmed(value.get_ref<const std::string&>()) : described(value));
    if (word == "true" || word == "1" || word == "yes") return true;
    if (word == "false" || word == "0" || word == "no") return false;
    return std::nullopt;
}

std::uint32_t tile_id_at(const Json& object, const char* key) {
    const Json& value = member(object, key);
    if (!is_whole_in(value, 0, UINT32_MAX))
        fail("'{}': found {}; allowed: a tile id from 0 to {}", key, described(value), UINT32_MAX);
    return value.get<std::uint32_t>();
}

}  // namespace ringfall::tiled
