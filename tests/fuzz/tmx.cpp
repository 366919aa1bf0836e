#include "core/error.hpp"
#include "fuzz/inputs.hpp"
#include "io/warnings.hpp"
#include "map/import/import.hpp"

// The input is a TMX map, and then the files that it may name: "1" is the first of them.

namespace fuzz {

using namespace ringfall;

namespace {

void run_tmx(std::string_view input) {
    const std::vector<std::string> parts = parts_of(input);
    if (parts.empty()) return;
    const auto read_linked = [&](const std::string& name) {
        const std::size_t index = name.empty() ? 0 : static_cast<std::size_t>(name[0] - '0');
        if (index >= parts.size()) fail("no such file");
        return parts[index];
    };
    const WarningCollector warnings;
    const MapLayers layers = parse_map(parts[0], ".tmx", {}, read_linked);
    if (layers.terrain.size() > 10'000) return;
    expect_stored_whole(layers);
}

std::vector<std::string> tmx_seeds() {
    const std::vector<std::string> finite{
        R"(<map orientation="orthogonal" width="3" height="2" tilewidth="10" tileheight="20">
           <tileset firstgid="1" source="1"/><tileset firstgid="9" tilerendersize="grid"/>
           <layer name="walls" width="3" height="2"><data encoding="csv">0,1,0,0,2684354562,9</data></layer>
           <group name="water" offsetx="1" offsety="2"><imagelayer name="a"/><objectgroup name="b">
             <object x="5" y="5" name="spawn"><point/></object><object template="2" x="9" y="30"/>
             <object x="1" y="1" width="20" height="30" rotation="9"><ellipse/></object>
             <object gid="2" x="4" y="9" type="wall"/><object width="9" height="9"><text>a</text></object>
             <object><polyline points="0,0 30,0 0,40"/></object></objectgroup></group></map>)",
        R"(<tileset tilewidth="16" tileheight="24" objectalignment="top" fillmode="preserve-aspect-fit">
           <tileoffset x="1" y="-2"/><tile id="0"><image width="8" height="40"/>
           <properties><property name="collides" value="true"/></properties></tile>
           <tile id="1"><objectgroup><object x="2"><polygon points="0,0 9,0 0,9"/></object></objectgroup></tile>
           </tileset>)",
        R"(<template><tileset firstgid="1" source="1"/><object gid="2" width="9" height="9"/></template>)"};
    const std::vector<std::string> infinite{
        R"(<map infinite="1" tilewidth="8" tileheight="8"><layer name="loot">
           <data encoding="base64" compression="zlib">
           <chunk x="-2" y="3" width="2" height="1">eJxjZGBgYAJiAAAYAAQ=</chunk></data></layer>
           <layer name="road"><data><chunk x="0" y="0" width="2" height="1"><tile/><tile gid="1"/></chunk>
           </data></layer></map>)"};
    return {joined_parts(finite), joined_parts(infinite)};
}

// Gives one attribute an awkward number, or the value of another.
void mutate_attribute(std::string& input, Random& random) {
    const auto any_value = [&] {
        const std::size_t sign = input.find("=\"", random.between(0, narrow(std::ssize(input))));
        const std::size_t start = sign == std::string::npos ? input.size() : sign + 2;
        return std::pair(start, std::min(input.find('"', start), input.size()) - start);
    };
    const auto [start, size] = any_value();
    const auto [other, other_size] = any_value();
    const bool number = random.chance(one / 2);
    input.replace(
        start, size,
        number ? std::to_string(awkward_number(16, random)) : input.substr(other, other_size));
}

}  // namespace

Target tmx_target() {
    return {"tmx", run_tmx, tmx_seeds, mutate_attribute};
}

}  // namespace fuzz
