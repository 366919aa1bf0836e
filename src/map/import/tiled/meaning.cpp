#include "map/import/tiled/meaning.hpp"

#include "io/encoding.hpp"
#include "io/warnings.hpp"
#include "map/import/tiled/values.hpp"

namespace ringfall::tiled {
namespace {

bool is_one_of(std::string_view keyword, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, keyword) != words.end();
}

void overlay(Meaning& meaning, const Meaning& more) {
    if (more.terrain) meaning.terrain = more.terrain;
    meaning.spawns |= more.spawns;
    meaning.loot |= more.loot;
}

void read_property(Meaning& meaning, const std::string& name, const Json& value) {
    std::string word = keyword_of(name);
    if (word.starts_with("is")) word.erase(0, 2);
    if (word == "terrain" && value.is_string() && !value.get_ref<const std::string&>().empty()) {
        const Meaning named = meaning_of_word(keyword_of(value.get_ref<const std::string&>()));
        if (!named.terrain) {
            warn("the property " + excerpt(name) + " is " + described(value) +
                 ", which is no terrain of Ringfall's");
        }
        overlay(meaning, named);
    }
    const std::optional<bool> flag = truth_of(value);
    if (!flag) return;
    const Meaning named = meaning_of_word(word);
    if (named.terrain == Terrain::blocked || is_one_of(word, {"collide", "gecollide", "collidable",
                                                              "block", "blocking", "impassable"})) {
        meaning.collides = flag;
    } else if (is_one_of(word, {"walkable", "passable"})) {
        meaning.collides = !*flag;
    } else if (*flag) {
        overlay(meaning, named);
    }
}

}  // namespace

std::string keyword_of(std::string_view name) {
    std::string word;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z') word += static_cast<char>(letter - 'A' + 'a');
        if (letter >= 'a' && letter <= 'z') word += letter;
    }
    for (const std::string_view ending : {"layer", "s", "point"}) {
        if (word.ends_with(ending) && word != "grass") word.erase(word.size() - ending.size());
    }
    return word;
}

bool is_collision_word(std::string_view keyword) {
    return keyword == "collision" || keyword == "collider";
}

Meaning meaning_of_word(std::string_view keyword) {
    if (is_collision_word(keyword) || is_one_of(keyword, {"wall", "obstacle", "solid"}))
        return {Terrain::blocked};
    if (keyword == "bridge") return {Terrain::road};
    for (std::size_t kind = 0; kind < terrain_kinds.size(); ++kind) {
        if (keyword == terrain_kinds[kind].name) return {static_cast<Terrain>(kind)};
    }
    return {.spawns = is_one_of(keyword, {"spawn", "spawner", "playerspawn", "playerstart"}),
            .loot = is_one_of(keyword, {"loot", "lootspawn"})};
}

Meaning read_meaning(const Json& source, Meaning inherited) {
    // Only Tiled 1.9 calls a tile's or an object's class "class". A layer's "type" is its kind.
    for (const char* key : {"type", "class"}) {
        if (source.contains(key) && source[key].is_string())
            overlay(inherited,
                    meaning_of_word(keyword_of(source[key].get_ref<const std::string&>())));
    }
    if (!source.contains("properties")) return inherited;
    const Json& properties = source["properties"];
    for (auto item = properties.begin(); item != properties.end(); ++item) {
        if (properties.is_object()) {  // as Tiled wrote them before 1.2
            read_property(inherited, item.key(), *item);
        } else if (item->contains("name") && item->contains("value")) {
            read_property(inherited, text_at(*item, "name"), (*item)["value"]);
        }
    }
    return inherited;
}

}  // namespace ringfall::tiled
