#include <png.h>

#include <numbers>

#include "core/random.hpp"
#include "support/catch.hpp"
#include "view/lettering.hpp"
#include "view/map_picture.hpp"
#include "view/palette.hpp"
#include "view/place_labels.hpp"
#include "view/png.hpp"

using namespace ringfall;

namespace {

constexpr Color white{255, 255, 255};

// In pixels, of white on black.
double painted_area(const Image& image) {
    double area = 0;
    for (const Color color : image.pixels()) area += color.red / 255.0;
    return area;
}

}  // namespace

TEST_CASE("shapes cover their area, and are clipped at the edge") {
    constexpr double pi = std::numbers::pi;
    std::vector<Image> images(5, Image(100, 80));
    draw_disc(images[0], {50.3, 40}, 20, white);
    CHECK(painted_area(images[0]) == near(pi * 400, 3));
    draw_disc(images[1], {0, 80}, 20, white, 0.5);
    CHECK(painted_area(images[1]) == near(pi * 400 / 8, 2));
    draw_ring(images[2], {50, 40}, 30, 2, white);
    CHECK(painted_area(images[2]) == near(2 * pi * 30 * 2, 3));
    draw_line(images[3], {10, 10}, {70, 55}, 4, white);
    CHECK(painted_area(images[3]) == near(75 * 4 + pi * 4, 3));
    draw_line(images[4], {-1e12, 20}, {1e12, 20}, 2, white);
    CHECK(painted_area(images[4]) == near(200, 1));
}

TEST_CASE("a PNG of noise decodes to the same pixels") {
    Image image(GENERATE(1, 301), 203);
    Random random{1};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const std::uint64_t bits = random.next();
            image.at(x, y) = {std::uint8_t(bits), std::uint8_t(bits >> 8),
                              std::uint8_t(bits >> 16)};
        }
    }
    const std::string bytes = encode_png(image);
    png_image header{.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()));
    REQUIRE(header.width == static_cast<unsigned>(image.width()));
    std::vector<Color> pixels(image.pixels().size());
    REQUIRE(png_image_finish_read(&header, nullptr, pixels.data(), 0, nullptr));
    CHECK(pixels == image.pixels());
}

TEST_CASE("a map's picture shows its terrain and spawn points in place") {
    MapLayers layers = drawn_layers(std::vector<std::string>{".#~f", "rgb."}, metres(4));
    layers.spawn_points = {{metres(14), metres(6)}};
    const Map map(layers);
    const Image picture = draw_map(map, 200);
    CHECK(picture.width() == 200);
    CHECK(picture.height() == 100);
    for (int i = 0; i < 8; ++i)
        CHECK(picture.at(i % 4 * 50, i / 4 * 50 + 49) == color_of(layers.terrain[i]));
    CHECK(picture.at(175, 75) == palette("spawn"));
    CHECK(draw_map(map, 1).pixels().size() == 1);
    CHECK_THROWS_WITH(draw_map(map, 0), mentions("1 to 8192"));
    CHECK_THROWS_WITH(draw_map(map, 8193), mentions("1 to 8192"));
}

TEST_CASE("hills are lit from the north-west, and cliffs stand out") {
    MapLayers layers = flat_layers(9, 1, metres(4));
    layers.heights = {0, 10, 20, 10, 0, 0, 200, 0, 0};
    const Image picture = draw_map(Map(layers), 9);
    CHECK(picture.at(1, 0).green > color_of(Terrain::plain).green);
    CHECK(picture.at(3, 0).green < color_of(Terrain::plain).green);
    CHECK(picture.at(6, 0) == palette("cliff"));
}

TEST_CASE("pictures take a colour from the page's palette by its whole name") {
    const std::string script(palette_file[0].second);
    CHECK(palette("white") == white);
    CHECK_THAT(script, mentions(" crate: \"" + css_color(palette("crate")) + '"'));
    CHECK_THAT(script, mentions(" crateLid: \"" + css_color(palette("crateLid")) + '"'));
    CHECK_THAT(script, mentions(" water: \"" + css_color(color_of(Terrain::water)) + '"'));
}

TEST_CASE("lettering is in capitals without accents, and knows when it lacks a letter") {
    const auto drawn = [](std::string_view text) {
        Image image(200, 40);
        draw_lettering(image, *lettering_of(text), {10, 10}, 14, white, {});
        return image;
    };
    CHECK(drawn("Łódź").pixels() == drawn("LODZ").pixels());
    CHECK(drawn("Порт").pixels() != drawn("Торп").pixels());
    // A stroke of 14 by 2 pixels with round ends.
    CHECK(painted_area(drawn("I")) == near(14 * 2 + std::numbers::pi, 1));
    CHECK_FALSE(lettering_of("港"));
    for (char letter = ' '; letter <= '~'; ++letter) {
        const Lettering lettering = lettering_of({&letter, 1}).value();
        for (const auto& [from, to] : lettering.strokes)
            REQUIRE((std::min(to.x, to.y) >= 0 && to.x < 0.7 && to.y < 1.2));
    }
}

TEST_CASE("a name is drawn above its place, and gives way to a larger place's") {
    const Place large{"Large", {metres(150), metres(150)}, metres(40)};
    Image picture(300, 300);
    draw_places(picture, std::vector{large}, {}, 1.0 / one);
    const auto white_rows = [&](int first, int end) {
        return std::count_if(&picture.at(0, first), &picture.at(0, end),
                             [](Color color) { return color.red > 200; });
    };
    const auto above = white_rows(97, 109);
    CHECK(above > 30);
    CHECK(white_rows(109, 299) == 0);
    draw_places(picture = Image(300, 300),
                std::vector{Place{"Small", large.center, metres(39)}, large}, {}, 1.0 / one);
    CHECK(white_rows(97, 109) == above);
    CHECK(white_rows(190, 204) > 30);
}
