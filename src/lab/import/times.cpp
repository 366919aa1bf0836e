#include "lab/import/times.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "io/text.hpp"

namespace ringfall::lab {
namespace {

// Each part that is read is removed from the text.
struct TimeScanner {
    std::string_view text;

    std::size_t digits_ahead() const {
        return std::min(text.find_first_not_of("0123456789"), text.size());
    }

    bool take(std::string_view any_of) {
        if (text.empty() || any_of.find(text[0]) == std::string_view::npos) return false;
        text.remove_prefix(1);
        return true;
    }

    // -1 unless there are that many digits.
    int number(std::size_t digits) {
        if (digits == 0 || digits > 9 || digits_ahead() < digits) return -1;
        int value = 0;
        for (const char digit : text.substr(0, digits)) value = value * 10 + (digit - '0');
        text.remove_prefix(digits);
        return value;
    }

    double fraction() {
        if (!take(".,")) return 0;
        const std::size_t digits = std::min<std::size_t>(digits_ahead(), 9);
        const double value = digits == 0 ? 0 : number(digits) / std::pow(10, digits);
        text.remove_prefix(digits_ahead());
        return value;
    }

    // In days since 1970.
    std::optional<int> date() {
        using namespace std::chrono;
        const year in_year{number(4)};
        if (in_year < year{0}) return std::nullopt;
        const char* mark =
            text.starts_with('/') ? "/" : "-";  // 2025/07/12 is not ISO, but is clear
        const bool extended = take(mark);
        sys_days result;
        if (take("Ww")) {
            const int week = number(2);
            const int day_of_week = extended && !take("-") ? -1 : number(1);
            if (week < 1 || day_of_week < 1 || day_of_week > 7) return std::nullopt;
            // A week belongs to the year of its Thursday.
            const sys_days thursday = sys_days(in_year / January / Thursday[1]) + weeks(week - 1);
            if (year_month_day(thursday).year() != in_year) return std::nullopt;
            result = thursday + days(day_of_week - 4);
        } else if (digits_ahead() == 3) {
            result = sys_days(in_year / January / 1) + days(number(3) - 1);
            if (year_month_day(result).year() != in_year) return std::nullopt;
        } else {
            const int in_month = number(2);
            const int on_day = extended && !take(mark) ? -1 : number(2);
            if (in_month < 1 || on_day < 1 || !(in_year / in_month / on_day).ok())
                return std::nullopt;
            result = in_year / in_month / on_day;
        }
        return static_cast<int>(result.time_since_epoch().count());
    }

    // Hours, then perhaps minutes and seconds, in seconds. The last of them may have a fraction.
    Figure clock() {
        // People leave out an hour's leading zero.
        const int hours = number(digits_ahead() % 2 == 1 ? 1 : 2);
        if (hours < 0 || hours > 24) return std::nullopt;
        double total = hours * 3600;
        int unit = 3600;
        while (unit > 1 && (take(":") || digits_ahead() > 0)) {
            unit /= 60;
            const int count = number(std::clamp<std::size_t>(digits_ahead(), 1, 2));
            if (count < 0 || count > (unit == 1 ? 60 : 59)) return std::nullopt;  // a leap second
            total += count * unit;
        }
        total += fraction() * unit;
        return hours == 24 && total > 86'400 ? Figure() : total;
    }

    // The rest of the text, as seconds ahead of UTC.
    Figure zone() {
        const std::string word = lower_case(text.substr(0, 3));
        if (word == "utc" || word == "gmt") text.remove_prefix(3);
        if (text.empty() || (take("Zz") && text.empty())) return 0;
        const double sign = text.starts_with('-') ? -1 : 1;
        const Figure offset = take("+-") ? clock() : Figure();
        // Go and Java add the zone's name to its offset.
        const bool ends = text.empty() || text.starts_with('[') || text.starts_with(' ');
        const bool named = text.find_first_of("0123456789") == std::string_view::npos;
        return offset && ends && named ? sign * *offset : Figure();
    }
};

}  // namespace

std::optional<Timestamp> read_timestamp(std::string_view text) {
    if (text.find_first_not_of("0123456789.,") == std::string_view::npos) return std::nullopt;
    TimeScanner scanner{text};
    const std::optional<int> day = scanner.date();
    if (day && scanner.text.empty()) return Timestamp{*day * 86'400.0};
    const bool dated = day && scanner.take("Tt _");
    if (!dated) scanner.text = text;
    scanner.text = trimmed(scanner.text);
    const bool marked = dated || scanner.take("Tt");
    const bool has_colon = scanner.text.find(':') < 3;
    const Figure time = scanner.clock();
    scanner.text = trimmed(scanner.text);
    const bool has_zone = !scanner.text.empty();
    const Figure offset = scanner.zone();
    // "10-12" is likelier a range than ten o'clock far in the west.
    const bool is_time = marked || (has_zone && (has_colon || text.ends_with('Z')));
    if (!time || !offset || !is_time) return std::nullopt;
    return Timestamp{(dated ? *day * 86'400.0 : 0) + *time - *offset, has_zone};
}

Figure parse_timestamp(std::string_view text) {
    const std::optional<Timestamp> stamp = read_timestamp(text);
    return stamp ? stamp->seconds : Figure();
}

Figure parse_duration(std::string_view text) {
    TimeScanner scanner{text};
    if (!scanner.take("P")) return std::nullopt;
    Figure total;
    for (const auto& [letter, unit] : {std::pair("D", 86'400), {"H", 3600}, {"M", 60}, {"S", 1}}) {
        if (unit == 3600 && !scanner.take("T")) break;
        TimeScanner part = scanner;
        const int whole = part.number(part.digits_ahead());
        const double fraction = part.fraction();
        if (whole < 0 || !part.take(letter)) continue;
        total = total.value_or(0) + (whole + fraction) * unit;
        scanner = part;
    }
    return scanner.text.empty() ? total : Figure();
}

}  // namespace ringfall::lab
