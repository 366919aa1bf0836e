#include "cli/commands/commands.hpp"
#include "cli/options/map_options.hpp"
#include "cli/output.hpp"
#include "engine/scenario/scenario.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "scenario/map_source.hpp"
#include "view/map_picture.hpp"
#include "view/place_labels.hpp"
#include "view/png.hpp"

namespace ringfall::cli {
namespace {

struct MapAction : Action {
    MapOptions source;
    std::optional<std::string> out;
    std::optional<int> pixels;

    void declare(Arguments& arguments) override {
        source.declare(arguments);
        arguments.option("--out", out, "The PNG file to draw it to");
        arguments.number("--pixels", pixels, 16, max_image_side,
                         "Pixels on the long side; 1024 if absent");
    }

    Exit run() override {
        const auto level = source.load();
        const Map& map = level->map();
        const MapLayers& layers = map.layers();
        if (out) {
            Image picture = draw_map(map, pixels.value_or(1024));
            draw_places(picture, layers.places, map);
            write_file(*out, encode_png(picture));
        }
        const Ratio mainland = scale(map.regions().mainland_cells(), one, std::ssize(map.costs()));
        if (source.json) {
            print_json({{"size", point_json(map.size())},
                        {"cell_size", decimal_json(map.cell_size())},
                        {"columns", map.columns()},
                        {"rows", map.rows()},
                        {"mainland", decimal_json(mainland)},
                        {"towns", layers.towns.size()},
                        {"places", places_json(layers.places)},
                        {"spawn_points", layers.spawn_points.size()},
                        {"loot_points", layers.loot_points.size()},
                        {"hash", to_hex(hash_of(layers))}});
            return Exit::success;
        }
        say("{} x {} cells of size {}, {} in all; {}% of it is connected ground.", map.columns(),
            map.rows(), to_decimal(map.cell_size()), to_text(map.size()), times(100, mainland));
        say("{} towns, {} spawn points, {} loot points.", layers.towns.size(),
            layers.spawn_points.size(), layers.loot_points.size());
        for (std::size_t i = 0; i < layers.places.size(); ++i) {
            const Place& place = layers.places[i];
            say("Place {}: {}, within {} of {}.", i + 1, printable(place.name),
                to_decimal(place.radius), to_text(place.center));
        }
        print_line(out ? "Drawn to " + *out + "." : "Add --out map.png to draw it.");
        return Exit::success;
    }
};

}  // namespace

Subcommand map_command() {
    return {"map", "Draw a map to a PNG", "ringfall map royale --out island.png",
            std::make_shared<MapAction>()};
}

}  // namespace ringfall::cli
