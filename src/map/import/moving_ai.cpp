#include "map/import/moving_ai.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/input_file.hpp"
#include "io/text.hpp"

namespace ringfall {
namespace {

constexpr std::string_view blanks = " \t\r";

// Hands out the lines that hold anything, without the blanks around them.
struct Lines {
    std::string_view rest;
    int number = 0;

    // Empty at the end of the text.
    std::string_view next() {
        while (!rest.empty()) {
            const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
            const std::string_view line = trimmed(rest.substr(0, end));
            rest.remove_prefix(end);
            rest.remove_prefix(rest.starts_with("\r\n") ? 2 : rest.substr(0, 1).size());
            ++number;
            if (!line.empty()) return line;
        }
        return {};
    }
};

// Removes the last word from the line. Empty if there is none.
std::string_view pop_word(std::string_view& line) {
    const std::size_t start = line.find_last_of(blanks) + 1;
    const std::string_view word = line.substr(start);
    line = line.substr(0, start);
    line = line.substr(0, line.find_last_not_of(blanks) + 1);
    return word;
}

int whole_number(std::string_view word, std::string_view meaning, const Lines& lines) {
    // "4.000" may be four thousand, and 4.0 is what a table of numbers makes of 4.
    const auto value =
        parse_unsigned(word.ends_with(".0") ? word.substr(0, word.size() - 2) : word);
    if (!value || *value > max_cells_per_side) {
        fail("line {}: found {} as the {}; allowed: a whole number up to {}", lines.number,
             excerpt(word), meaning, max_cells_per_side);
    }
    return static_cast<int>(*value);
}

MapLayers read_map_header(Lines& lines, Length cell_size) {
    std::optional<int> columns;
    std::optional<int> rows;
    for (std::string_view line = lines.next(); lower_case(line) != "map"; line = lines.next()) {
        if (line.empty()) fail("the file ends before the line 'map'");
        std::string_view rest = line;
        const std::string value = lower_case(pop_word(rest));
        const std::string key = lower_case(rest);
        if ((key == "width" && columns) || (key == "height" && rows)) {
            fail("line {}: found the {} repeated; allowed: each key once", lines.number, key);
        }
        if (key == "width") {
            columns = whole_number(value, key, lines);
        } else if (key == "height") {
            rows = whole_number(value, key, lines);
        } else if (key != "type" || value != "octile") {
            fail("line {}: found {}; allowed: 'type octile', 'height N', 'width N', 'map'",
                 lines.number, excerpt(line));
        }
    }
    if (!columns || !rows) fail("the header gives no {}", columns ? "height" : "width");
    return flat_layers(*columns, *rows, cell_size);
}

Terrain moving_ai_terrain(std::string_view line, int column, const Lines& lines) {
    switch (line[column]) {
        case '.':
        case 'G':
        case 'S': return Terrain::plain;
        case '@':
        case 'O':
        case 'T': return Terrain::blocked;
        case 'W': return Terrain::water;
        default:
            fail("line {}, column {}: found {}; allowed: . G S @ O T W", lines.number, column + 1,
                 excerpt(line.substr(column, 1)));
    }
}

// Read from the end, as the map's name may hold spaces.
PathQuery read_query(std::string_view line, const Lines& lines) {
    std::string_view rest = line;
    const std::string_view length_word = pop_word(rest);
    std::array<std::string_view, 8> words;  // bucket, map, width, height, start, goal
    for (std::size_t left = words.size(); left > 0; --left) words[left - 1] = pop_word(rest);
    if (words[0].empty()) {
        fail(
            "line {}: found {}; expected: bucket, map, width, height, start x and y, goal x and "
            "y, length",
            lines.number, excerpt(line));
    }
    const auto optimal_length = parse_decimal(length_word);
    if (!optimal_length || *optimal_length < 0) {
        fail("line {}: found {} as the length; allowed: a number such as 12.5", lines.number,
             excerpt(length_word));
    }
    const auto side = [](std::string_view word) {
        return narrow(
            std::clamp<std::int64_t>(parse_decimal(word).value_or(0) / one, 0, INT32_MAX));
    };
    return {{whole_number(words[4], "start x", lines), whole_number(words[5], "start y", lines)},
            {whole_number(words[6], "goal x", lines), whole_number(words[7], "goal y", lines)},
            *optimal_length,
            side(words[2]),
            side(words[3])};
}

}  // namespace

MapLayers parse_moving_ai_map(std::string_view bytes, Length cell_size) {
    const std::string text = as_utf8(bytes);
    Lines lines{text};
    MapLayers layers = read_map_header(lines, cell_size);
    for (int row = 0; row < layers.rows; ++row) {
        const std::string_view line = lines.next();
        if (line.empty()) fail("the file ends after {} of {} rows", row, layers.rows);
        if (std::ssize(line) != layers.columns) {
            fail("line {}: found {} cells; the header says {}", lines.number, line.size(),
                 layers.columns);
        }
        for (int column = 0; column < layers.columns; ++column) {
            layers.terrain[row * layers.columns + column] = moving_ai_terrain(line, column, lines);
        }
    }
    if (!lines.next().empty()) {
        fail("line {}: found more rows than the header's {}", lines.number, layers.rows);
    }
    return layers;
}

std::vector<PathQuery> parse_moving_ai_queries(std::string_view bytes) {
    const std::string text = as_utf8(bytes);
    Lines lines{text};
    const std::string_view first = lines.next();
    if (first.empty()) fail("the file is empty");
    std::string_view key = first;
    if (parse_decimal(pop_word(key)) != one || lower_case(key) != "version") {
        fail("found {} as the first line; allowed: 'version 1', 'version 1.0'", excerpt(first));
    }
    std::vector<PathQuery> queries;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        queries.push_back(read_query(line, lines));
    }
    return queries;
}

MapLayers read_moving_ai_map(const std::filesystem::path& path, Length cell_size) {
    return parse_file(path,
                      [&](std::string_view text) { return parse_moving_ai_map(text, cell_size); });
}

std::vector<PathQuery> read_moving_ai_queries(const std::filesystem::path& path) {
    return parse_file(path, parse_moving_ai_queries);
}

}  // namespace ringfall
