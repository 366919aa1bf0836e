#include "io/text.hpp"
#include "lab/import/pubg/pubg.hpp"

namespace ringfall::lab {
namespace {

// Whether one of the parts between its dashes and underscores is among the words.
bool has_part(std::string_view name, std::string_view words) {
    while (!name.empty()) {
        const std::string_view part = name.substr(0, name.find_first_of("-_"));
        if (words.find(" " + lower_case(part) + " ") != std::string_view::npos) return true;
        name.remove_prefix(std::min(part.size() + 1, name.size()));
    }
    return false;
}

// In these the dead return, or the sides are not alike.
constexpr std::string_view other_games =
    " tdm war conquest zombie training tutorial tutorialatoz trainingroom range ";

}  // namespace

std::string PubgMatch::other_game() const {
    for (const std::string& name : {mode, type, map}) {
        if (has_part(name, other_games)) return name;
    }
    return {};
}

// As in match.bro.official.pc-2018-01.steam.squad-fpp.na.2019.01.01.12.ID.
void read_match_id(PubgMatch& match, std::string_view id) {
    for (std::size_t dot = 0; (dot = id.find('.')) != std::string_view::npos;
         id.remove_prefix(dot + 1)) {
        const std::string_view word = id.substr(0, dot);
        if (has_part(word, other_games)) match.type = word;
        if (has_part(word, " solo duo squad normal ibr ")) match.mode = word;
    }
    match.record.name = id;
}

}  // namespace ringfall::lab
