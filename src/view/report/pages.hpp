#pragma once

#include "engine/scenario/scenario.hpp"
#include "view/report/net/net_tables.hpp"
#include "view/report/page.hpp"
#include "view/report/tables.hpp"

namespace ringfall::lab {
struct ZonePreview;
}

// Self-contained HTML pages. Without a scenario, heat maps are drawn on a plain ground.

namespace ringfall::report {

// An alive curve to measure against, in the summary's steps.
struct GivenCurve {
    std::string source;
    std::vector<double> shares;
};

// `beside` is laid over the charts, and so is the curve unless it is empty.
Page report_page(const lab::Summary& summary, const Scenario* scenario,
                 const lab::Summary* beside = nullptr, const GivenCurve& curve = {});

Page comparison_page(const lab::Summary& a, const lab::Summary& b,
                     const lab::Comparison& comparison);

Page zones_page(const lab::Origin& origin, const lab::ZonePreview& preview,
                const Scenario& scenario);

Page sweep_page(const lab::Origin& origin, const lab::Sweep& sweep);
Page realism_page(const lab::Realism& realism);
Page net_page(const lab::Origin& origin, const net::Figures& figures);

}  // namespace ringfall::report
