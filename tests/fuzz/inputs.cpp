#include "fuzz/inputs.hpp"

#include "io/json_text.hpp"
#include "replay/format/land.hpp"
#include "scenario/document.hpp"

namespace fuzz {

using namespace ringfall;

namespace {

void list_values(Json& json, std::vector<Json*>& values) {
    values.push_back(&json);
    if (!json.is_structured()) return;
    for (Json& member : json) list_values(member, values);
}

double number_at(const Json& scenario, std::string_view path, double otherwise) {
    const Json* value = find_path(scenario, path);
    return value != nullptr && value->is_number() ? value->get<double>() : otherwise;
}

bool has_large_count(const Json& json) {
    if (!json.is_structured()) return false;
    for (const char* key : {"count", "spots_per_km2", "budget"}) {
        const double most = key == std::string_view("count") ? 50 : 5000;
        if (number_at(json, key, 0) > most) return true;
    }
    return std::any_of(json.begin(), json.end(), has_large_count);
}

void mutate_json(Json& json, Random& random) {
    std::vector<Json*> values;
    list_values(json, values);
    Json& value = *values[random.below(values.size())];
    const Json other = *values[random.below(values.size())];
    const int way = random.below(8);
    if (way == 0) {
        value = other;
    } else if (way == 1) {
        const Json odd{nullptr,       true,          "", 1e300, -1e300, UINT64_MAX, 0.5,
                       Json::array(), Json::object()};
        value = odd[random.below(odd.size())];
    } else if (value.is_array() && !value.empty() && way < 5) {
        value.push_back(Json(value[random.below(value.size())]));
    } else if (value.is_structured() && !value.empty()) {
        value.erase(std::next(value.begin(), random.below(std::ssize(value))));
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_string()) {
        value = other.is_string() ? other : Json("0");
    } else {
        const std::int32_t number = awkward_number(0, random);
        value = way < 5 ? Json(number) : decimal_json(number);
    }
}

}  // namespace

std::vector<std::string> parts_of(std::string_view input) {
    std::vector<std::string> parts;
    for (std::size_t at = input.find(part_mark); at != std::string_view::npos;) {
        const std::size_t start = at + part_mark.size();
        at = input.find(part_mark, start);
        parts.emplace_back(input.substr(start, at - start));
    }
    return parts;
}

std::string joined_parts(std::span<const std::string> parts) {
    std::string input;
    for (const std::string& part : parts) input.append(part_mark).append(part);
    return input;
}

std::int32_t awkward_number(std::int32_t old, Random& random) {
    constexpr std::array bases{0,         1 << 16,        1 << 29,        1 << 30,
                               INT32_MAX, metres(16'384), metres(32'000), metres(64'000)};
    const int way = random.below(6);
    if (way == 0) return random.between(-2, 20);
    if (way == 1) return narrow(std::int64_t{old} + random.between(-2, 2));
    if (way == 2) return random.between(INT32_MIN, INT32_MAX) >> 8;
    const std::int64_t base = bases[random.below(bases.size())];
    const std::int64_t near = base + random.between(-1, 1);
    return narrow(way == 3 ? -near : near);
}

void mutate_json_text(std::string& text, Random& random) {
    Json json = parse_json_text(text);
    mutate_json(json, random);
    text = to_line(json);
}

bool is_affordable(const Json& scenario) {
    const double cell = number_at(scenario, "map.cell_size", 4);
    const double width = number_at(scenario, "map.size.0", 0);
    const double height = number_at(scenario, "map.size.1", 0);
    const bool huge_island =
        find_path(scenario, "map.generate") != nullptr && width + height > 2000;
    return find_path(scenario, "map.file") == nullptr && width * height <= 20'000 * cell * cell &&
           !huge_island && !has_large_count(scenario);
}

void expect(bool holds, std::string_view what) {
    if (!holds) throw std::logic_error(std::string(what));
}

void expect_invariants(const Match& match) {
    const std::optional<std::string> broken = match.broken_invariant();
    expect(!broken, broken.value_or(""));
}

void expect_stored_whole(const MapLayers& layers) {
    try {
        expect(decode_land(encode_land(layers)) == layers, "a replay stores another map");
    } catch (const Error& error) {
        expect(false, error.what());
    }
}

}  // namespace fuzz
