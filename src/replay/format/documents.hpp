#pragma once

#include "replay/header.hpp"

// The two chunks that hold JSON. What is decoded is safe to index with.

namespace ringfall {

Json header_json(const Header& header);
std::string encode_header(const Header& header);
Header decode_header(std::string_view content);

std::string encode_result(const MatchResult& result);
MatchResult decode_result(std::string_view content, const Header& header);

}  // namespace ringfall
