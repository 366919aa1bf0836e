#include "support/games.hpp"

#include "io/json_text.hpp"
#include "play/games.hpp"

namespace testing {

using namespace ringfall;

GamePtr game_from(std::string_view json) {
    Json scenario = parse_json_text(json);
    if (!scenario.contains("map")) scenario["map"] = {{"size", {200, 200}}};
    return build_game(make_document("test", scenario));
}

}  // namespace testing
