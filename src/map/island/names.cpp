#include "map/island/names.hpp"

#include <array>
#include <numeric>

namespace ringfall::island {
namespace {

constexpr Length smallest_village = metres(60);
constexpr std::size_t fewest_names = 8;

constexpr std::array name_beginnings = std::to_array<std::string_view>(
    {"Alder", "Ash",  "Birch",  "Brack", "Cald",  "Cinder", "Crow",  "Dun",
     "Elm",   "Fern", "Flint",  "Gorse", "Gull",  "Hazel",  "Heron", "Kiln",
     "Lark",  "Marl", "Nettle", "Oster", "Pike",  "Quill",  "Rook",  "Salt",
     "Sedge", "Tarn", "Thorn",  "Umber", "Vetch", "Wren",   "Yarrow"});
constexpr std::array name_endings =
    std::to_array<std::string_view>({"by", "combe", "dale", "field", "ford", "gate", "haven",
                                     "moor", "mouth", "stead", "ton", "wick", "worth"});

// Both lists are gone through in step, so that few names of one island share a part, and none
// repeats before all are used.
static_assert(std::gcd(name_beginnings.size(), name_endings.size()) == 1);

}  // namespace

void name_towns(MapLayers& layers, Seed seed) {
    Random random = Random::stream(seed, "island names");
    auto beginnings = name_beginnings;
    auto endings = name_endings;
    random.shuffle<std::string_view>(beginnings);
    random.shuffle<std::string_view>(endings);
    const std::size_t most = std::min(layers.towns.size(), beginnings.size() * endings.size());
    for (std::size_t i = 0; i < most; ++i) {
        const Circle& town = layers.towns[i];
        if (i >= fewest_names && town.radius < smallest_village) break;
        std::string name(beginnings[i % beginnings.size()]);
        name += endings[i % endings.size()];
        layers.places.push_back({std::move(name), town.center, town.radius});
    }
}

}  // namespace ringfall::island
