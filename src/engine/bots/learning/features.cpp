#include "engine/bots/learning/features.hpp"

#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include <fmt/format.h>

namespace ringfall {
namespace {

constexpr std::size_t most_one_hot_labels = 8;
constexpr int label_bits = 7;
constexpr Seconds moment_scale = seconds(10);

// value / (|value| + scale).
Feature squashed(std::int64_t value, std::int64_t scale) {
    return static_cast<Feature>(value * feature_one / (std::abs(value) + scale));
}

// Its parts ahead and to the right.
Vec2 seen_from(const Viewpoint& from, Vec2 v) {
    return {narrow(dot(from.ahead, v) / unit_sine), narrow(cross(from.ahead, v) / unit_sine)};
}

// Each of x, y and the scale, over the distance plus the scale. Near things then differ most.
void write_place(Vec2 way, Length scale, Feature* out) {
    constexpr std::int64_t precision = std::int64_t{1} << 32;
    const std::int64_t factor = feature_one * precision / (std::int64_t{length(way)} + scale);
    out[0] = static_cast<Feature>(way.x * factor / precision);
    out[1] = static_cast<Feature>(way.y * factor / precision);
    out[2] = static_cast<Feature>(scale * factor / precision);
}

// 1 now, and toward 0 with time; negative in the past.
Feature nearness_in_time(Tick moment, Tick now, Tick scale) {
    if (moment == none) return 0;
    const std::int64_t wait = std::int64_t{moment} - now;
    const std::int64_t nearness = std::int64_t{scale} * feature_one / (std::abs(wait) + scale);
    return static_cast<Feature>(wait < 0 ? -nearness : nearness);
}

std::int32_t scale_of(Unit unit, const PartOptions& options) {
    switch (unit) {
        case Unit::length: return options.length;
        case Unit::speed: return options.speed;
        case Unit::health: return 100 * one;
        case Unit::decimal: return one;
        default: return 10;
    }
}

}  // namespace

FeaturePart::FeaturePart(std::string_view name, const Layout& layout, const PartOptions& options,
                         const Schema& schema, std::int32_t tick_rate,
                         std::vector<std::string>& names)
    : always_(options.always), first_(names.size()), rows_(options.rows) {
    if (rows_ > max_rows) throw std::logic_error("a part has too many rows");
    std::vector<std::string> row;
    if (!always_) row.emplace_back("present");
    for (std::size_t cell = 0; cell < layout.fields.size(); ++cell) {
        const Field& field = layout.fields[cell];
        const std::string stem = field.name.substr(0, field.name.find('.'));
        const auto add = [&](Form form, std::int32_t scale, const std::vector<std::string>& ends) {
            columns_.push_back({form, cell, scale});
            for (const std::string& end : ends) row.push_back(stem + end);
        };
        // An id tells things apart, but says nothing about them.
        const bool is_id = field.unit == Unit::id || field.unit == Unit::bits ||
                           field.labels == "agent" || field.labels == "team";
        if (is_id || field.name.ends_with(".y") || std::ranges::count(options.omitted, stem) > 0)
            continue;

        const bool is_place =
            field.unit == Unit::length && std::ranges::count(options.steps, stem) == 0;
        if (field.name.ends_with(".x") && is_place) {
            add(Form::place, options.length, {".x", ".y", ".near"});
        } else if (field.name.ends_with(".x")) {
            add(Form::movement, options.speed, {".x", ".y"});
        } else if (field.name.ends_with(".z")) {
            add(is_place ? Form::height : Form::amount, scale_of(field.unit, options), {".z"});
        } else if (field.unit == Unit::angle) {
            add(Form::angle, 0, {".cos", ".sin"});
        } else if (field.unit == Unit::tick) {
            add(Form::moment, to_ticks(moment_scale, tick_rate), {""});
        } else if (field.unit == Unit::label) {
            const std::vector<std::string>& labels = schema.labels.at(field.labels);
            const bool few = labels.size() <= most_one_hot_labels;
            std::vector<std::string> ends(few ? labels.size() : label_bits);
            for (std::size_t i = 0; i < ends.size(); ++i)
                ends[i] = few ? "." + labels[i] : fmt::format(".bit{}", i);
            add(few ? Form::one_hot : Form::bits, narrow(std::ssize(ends)), ends);
        } else {
            add(field.unit == Unit::flag ? Form::flag : Form::amount, scale_of(field.unit, options),
                {""});
        }
    }
    width_ = row.size();
    for (std::size_t index = 0; index < rows_; ++index) {
        const std::string prefix =
            rows_ > 1 ? fmt::format("{}.{}", name, index) : std::string(name);
        for (const std::string& feature : row)
            names.push_back(fmt::format("{}.{}", prefix, feature));
    }
}

[[gnu::flatten]] void FeaturePart::write_cells(std::span<const std::byte> row,
                                               const Viewpoint& from, Feature* out) const {
    constexpr std::int32_t sine_per_feature = unit_sine / feature_one;
    const auto read = [row](std::size_t cell) {
        std::int32_t value = 0;
        std::memcpy(&value, &row[cell * sizeof value], sizeof value);
        return value;
    };
    if (!always_) *out++ = feature_one;
    for (const auto& [form, cell, scale] : columns_) {
        const std::int32_t value = read(cell);
        switch (form) {
            case Form::flag: *out++ = value != 0 ? feature_one : 0; break;
            case Form::amount: *out++ = squashed(value, scale); break;
            case Form::height: *out++ = squashed(value - from.origin.z, scale); break;
            case Form::moment: *out++ = nearness_in_time(value, from.now, scale); break;
            case Form::angle:
                *out++ = static_cast<Feature>(cosine(value - from.heading) / sine_per_feature);
                *out++ = static_cast<Feature>(sine(value - from.heading) / sine_per_feature);
                break;
            case Form::place:
                if (const Vec2 place{value, read(cell + 1)}; place != Vec2{none, none})
                    write_place(seen_from(from, place - from.origin.xy()), scale, out);
                out += 3;
                break;
            case Form::movement: {
                const Vec2 movement = seen_from(from, {value, read(cell + 1)});
                *out++ = squashed(movement.x, scale);
                *out++ = squashed(movement.y, scale);
                break;
            }
            case Form::one_hot:
                if (value >= 0 && value < scale) out[value] = feature_one;
                out += scale;
                break;
            case Form::bits:
                for (int bit = 0; bit < label_bits; ++bit)
                    *out++ = static_cast<Feature>(((value + 1) >> bit & 1) * feature_one);
                break;
        }
    }
}

}  // namespace ringfall
