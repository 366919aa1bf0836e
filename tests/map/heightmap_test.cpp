#include "map/import/heightmap.hpp"

#include <png.h>

#include "io/warnings.hpp"
#include "map/sample_maps.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace testing;

namespace {

struct PngKind {
    int color_type = PNG_COLOR_TYPE_GRAY;
    int bits = 8;
    int interlace = PNG_INTERLACE_NONE;
    bool only_blue = false;
};

// A picture whose pixels count up from black in steps of `step`, with a gamma to be ignored.
std::string ramp_png(int width, int height, PngKind kind, int step) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, width, height, kind.bits, kind.color_type, kind.interlace, 0, 0);
    png_set_gAMA(png, info, 0.3);
    const bool indexed = kind.color_type == PNG_COLOR_TYPE_PALETTE;
    std::array<png_color, 256> reversed{};
    for (int i = 0; i < 256; ++i) reversed[255 - i] = {png_byte(i), png_byte(i), png_byte(i)};
    const png_byte clear = 0;
    if (indexed) png_set_PLTE(png, info, reversed.data(), 256);
    if (indexed) png_set_tRNS(png, info, &clear, 1, nullptr);

    std::vector<png_byte> samples;
    const int channels = png_get_channels(png, info);
    for (int i = 0; i < width * height * channels; ++i) {
        const bool alpha = channels % 2 == 0 && i % channels == channels - 1;
        const int level = kind.only_blue && i % channels != 2 ? 0 : i / channels * step;
        const int value = alpha ? 77 : level;
        if (kind.bits == 16) samples.push_back(value >> 8);
        samples.push_back(indexed ? 255 - value : value);
    }
    std::vector<png_bytep> rows(height);
    for (int y = 0; y < height; ++y) rows[y] = &samples[samples.size() / height * y];
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_PACKING, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

}  // namespace

TEST_CASE("every kind of PNG gives the heights that it stores") {
    const int interlace = GENERATE(PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7);
    const int width = GENERATE(1, 3, 11);
    for (const int type : {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB,
                           PNG_COLOR_TYPE_RGBA, PNG_COLOR_TYPE_PALETTE}) {
        std::vector<std::uint16_t> expected(std::size_t{9} * width);
        for (std::size_t i = 0; i < expected.size(); ++i) expected[i] = 2 * i;
        CAPTURE(type, interlace, width);
        CHECK(parse_heightmap(ramp_png(width, 9, {type, 8, interlace}, 2),
                              {.height = 255 * height_step})
                  .heights == expected);
        if (type == PNG_COLOR_TYPE_PALETTE) continue;
        for (std::size_t i = 0; i < expected.size(); ++i) expected[i] = 601 * i;
        CHECK(parse_heightmap(ramp_png(width, 9, {type, 16, interlace}, 601),
                              {.height = max_import_height})
                  .heights == expected);
    }
}

TEST_CASE("heights count from the sea, and what lies below it is water") {
    const std::string png = ramp_png(4, 1, {.bits = 2}, 1);
    const MapLayers layers = parse_heightmap(png, {.height = metres(30), .sea_level = metres(12)});
    CHECK(sketch_of(layers) == "~~..");
    CHECK(layers.heights == std::vector<std::uint16_t>{0, 0, 160, 360});
    CHECK(sketch_of(parse_heightmap(png, {})) == "....");
    CHECK_THROWS_WITH(parse_heightmap(png, {.height = metres(4000)}), mentions("0 to 3276.75 m"));
    CHECK_THROWS_WITH(parse_heightmap(png, {.sea_level = metres(101)}), mentions("sea level"));
}

TEST_CASE("a heightmap that is coloured or has holes gets a warning") {
    const WarningCollector warnings;
    parse_heightmap(ramp_png(4, 1, {PNG_COLOR_TYPE_RGB}, 50), {});
    CHECK(warnings.messages.empty());
    parse_heightmap(ramp_png(4, 1, {.color_type = PNG_COLOR_TYPE_RGB, .only_blue = true}, 50), {});
    CHECK_THAT(warnings.messages.at(0), mentions("3 of 4 pixels are not grey"));
    parse_heightmap(ramp_png(2, 1, {PNG_COLOR_TYPE_PALETTE}, 255), {});  // its white is transparent
    CHECK_THAT(warnings.messages.at(1), mentions("1 of 2 pixels are transparent"));
}

TEST_CASE("a cut, damaged or oversized PNG is refused") {
    std::string png = ramp_png(9, 9, {}, 3);
    for (std::size_t size = 0; size < png.size(); ++size) {
        CHECK_THROWS_WITH(parse_heightmap(png.substr(0, size), {}), mentions("cut short"));
    }
    png[png.size() - 25] ^= 1;
    CHECK_THROWS_WITH(parse_heightmap(png, {}), mentions("damaged"));
    CHECK_THROWS_WITH(parse_heightmap(ramp_png(4097, 1, {}, 0), {}), mentions("4097 x 1 cells"));
}

TEST_CASE("a public heightmap has sea and hills") {
    const auto path = data_path("heightmaps/raylib_heightmap.png");
    if (!path) return;
    const MapLayers layers =
        import_map(*path, {.height = 255 * height_step, .sea_level = 10 * height_step});
    CHECK(layers.size == Vec2{metres(512), metres(512)});
    CHECK(std::ranges::count(layers.terrain, Terrain::water) == 3357);
    CHECK(std::ranges::max(layers.heights) == 245);
}

TEST_CASE("a heightmap is stretched under a drawn map, and floods only open ground") {
    // Two pixels, of 0 and 40 m, whose centres lie at a quarter and three quarters of the width.
    const std::string png = ramp_png(2, 1, {}, 255);
    const MapLayers drawn = drawn_layers(std::vector<std::string>{".r..", "#f.b"}, metres(50));
    WarningCollector warnings;
    const MapLayers dry = with_heightmap(drawn, png, {.height = metres(40)});
    CHECK(dry.heights == std::vector<std::uint16_t>{0, 200, 600, 800, 0, 200, 600, 800});
    CHECK(dry.terrain == drawn.terrain);
    const MapLayers wet =
        with_heightmap(drawn, png, {.height = metres(40), .sea_level = metres(15)});
    CHECK(sketch_of(wet) == "~r../#~.b");
    CHECK(wet.heights[2] == 300);
    CHECK(warnings.messages.empty());

    with_heightmap(drawn, ramp_png(2, 2, {}, 1), {});
    CHECK_THAT(warnings.messages.at(0), mentions("2 x 2 pixels are stretched"));
    CHECK_THROWS_WITH(with_heightmap(drawn, "GIF89a", {}), mentions("allowed: a PNG"));
}
