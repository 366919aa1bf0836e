#pragma once

#include <streambuf>

#include "io/json.hpp"
#include "lab/metrics/record.hpp"

// Files of the PUBG API (pubg/api-documentation-content). Both may throw Json::exception.

namespace ringfall::lab {

struct PubgMatch {
    MatchRecord record;

    // In the API's words, such as "squad-fpp", "official" and "Baltic_Main"; empty where not given.
    std::string mode;
    std::string type;
    std::string map;

    // The word that shows it to be no battle royale, such as "tdm"; else empty.
    std::string other_game() const;
};

// A match object says who lasted how long, but not by what weapon or where.
PubgMatch read_pubg_match(const Json& document);

// Holds one event at a time, however long the file is.
PubgMatch read_pubg_telemetry(std::streambuf& events);

// Telemetry gives the match's name and its mode only as parts of its MatchId.
void read_match_id(PubgMatch& match, std::string_view id);

}  // namespace ringfall::lab
