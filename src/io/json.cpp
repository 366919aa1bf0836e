#include "io/json.hpp"

#include <algorithm>

namespace ringfall {
namespace {

void append_pretty(const Json& json, std::size_t indent, std::string& out) {
    if (!json.is_structured() || json.empty()) {
        out += to_line(json);
        return;
    }
    const bool one_line = json.is_array() && json.size() <= 16 &&
                          std::ranges::all_of(json, [](const Json& v) { return v.is_number(); });
    out += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin()) out += one_line ? ", " : ",";
        if (!one_line) out += '\n' + std::string(indent + 2, ' ');
        if (json.is_object()) out += to_line(item.key()) + ": ";
        append_pretty(*item, indent + 2, out);
    }
    if (!one_line) out += '\n' + std::string(indent, ' ');
    out += json.is_array() ? ']' : '}';
}

}  // namespace

Json decimal_json(std::int64_t value) {
    if (value % one == 0) return value / one;
    return static_cast<double>(value) / one;
}

Json point_json(Vec2 point) {
    return Json::array({decimal_json(point.x), decimal_json(point.y)});
}

Json seconds_json(Tick ticks, std::int32_t tick_rate) {
    return decimal_json(divide_rounded(std::int64_t{ticks} * one, tick_rate));
}

Json try_parse_json(std::string_view text) {
    return Json::parse(text, nullptr, false);
}

std::string to_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string to_pretty(const Json& json) {
    std::string out;
    append_pretty(json, 0, out);
    return out;
}

}  // namespace ringfall
