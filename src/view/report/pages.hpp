#pragma once

#include "map/map.hpp"
#include "view/report/net_tables.hpp"
#include "view/report/tables.hpp"

// Self-contained HTML pages. Without a map, heat maps are drawn on a plain ground.

namespace ringfall::report {

// `beside` is laid over the charts, and so is the alive curve `goal`.
std::string report_page(const lab::Summary& summary, const Map* map,
                        const lab::Summary* beside = nullptr, std::span<const double> goal = {});

std::string comparison_page(const lab::Summary& a, const lab::Summary& b,
                            const lab::Comparison& comparison);

std::string zones_page(const std::string& name, const lab::ZonePreview& preview, const Map& map);

std::string sweep_page(const std::string& name, const lab::Sweep& sweep);
std::string realism_page(const lab::Realism& realism);
std::string net_page(const std::string& name, const net::Figures& figures);

}  // namespace ringfall::report
