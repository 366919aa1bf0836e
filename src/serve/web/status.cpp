#include "serve/web/status.hpp"

#include <unistd.h>

#include <fstream>

#include "io/text.hpp"
#include "netsim/figures_json.hpp"
#include "netsim/prometheus.hpp"
#include "view/report/markup.hpp"

namespace ringfall::serve {
namespace {

using net::NetMetrics;
using net::Spread;

constexpr auto in_milliseconds = Spread::Unit::milliseconds;

constexpr Spread server_spreads[] = {
    {"tick", "Time of a room's tick", &NetMetrics::tick, in_milliseconds, 1000},
    {"input", "Its part that reads inputs", &NetMetrics::input, in_milliseconds, 1000},
    {"physics", "Its part for the bots and the step", &NetMetrics::physics, in_milliseconds, 1000},
    {"review", "Its part for cheats, the delayed match and the replay", &NetMetrics::review,
     in_milliseconds, 1000},
    {"aoi_push", "Its part that culls and encodes", &NetMetrics::push, in_milliseconds, 1000},
    {"rtt", "Round trip to a client", &NetMetrics::round_trip, in_milliseconds, 10},
};

// Under the names that Prometheus's own libraries give them.
std::vector<StatusFigure> process_figures() {
    std::vector<StatusFigure> figures{{"process_cpu_seconds_total", "Processor time, in seconds",
                                       static_cast<double>(std::clock()) / CLOCKS_PER_SEC}};
    double size = 0;
    double resident = 0;
    if (std::ifstream("/proc/self/statm") >> size >> resident) {
        figures.push_back({"process_resident_memory_bytes", "Resident memory, in bytes",
                           resident * static_cast<double>(sysconf(_SC_PAGESIZE))});
    }
    return figures;
}

std::string metrics_text(const ProcessStatus& status) {
    net::Exposition out;
    for (const StatusFigure& figure : status.figures) {
        out.prefix = figure.name.starts_with("process_") ? "" : "ringfall_";
        out.begin(figure.name, figure.name.ends_with("_total") ? "counter" : "gauge", figure.help);
        out.add(figure.value);
    }
    out.prefix = "ringfall_";
    if (status.metrics == nullptr) return out.text;
    for (const Spread& spread : server_spreads) expose(out, spread, status.metrics->*spread.member);
    return out.text;
}

Json status_json(const ProcessStatus& status) {
    Json json{{"title", status.title}, {"healthy", status.trouble.empty()}};
    for (const StatusFigure& figure : status.figures) {
        const auto whole = static_cast<std::int64_t>(figure.value);
        json[figure.name] =
            static_cast<double>(whole) == figure.value ? Json(whole) : Json(figure.value);
    }
    for (const Spread& spread : server_spreads) {
        if (status.metrics != nullptr)
            json[key_of(spread)] = spread_json(spread, status.metrics->*spread.member);
    }
    json["servers"] = Json::array();
    for (const ServerStatus& server : status.servers) json["servers"].push_back(json_of(server));
    json["finished"] = Json::array();
    for (const FinishedMatch& match : status.finished) json["finished"].push_back(match.id);
    return json;
}

// The cells are HTML, and the first row is the heading.
std::string status_table(std::string_view title,
                         const std::vector<std::vector<std::string>>& rows) {
    if (rows.size() < 2) return "";
    std::string html = fmt::format("<h2>{}</h2>\n<table>\n", title);
    for (const auto& row : rows) {
        html += "<tr>";
        for (const std::string& cell : row)
            html += fmt::format("<{0}>{1}</{0}>", &row == rows.data() ? "th" : "td", cell);
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

std::string status_page(const ProcessStatus& status) {
    using report::escaped;
    using Rows = std::vector<std::vector<std::string>>;
    Rows running{{"match", "server", "queue", "players", "alive", "time"}};
    for (const ServerStatus& server : status.servers) {
        for (const RunningMatch& match : server.matches) {
            running.push_back({escaped(match.id), escaped(server.url.empty() ? "this" : server.url),
                               escaped(match.queue), std::to_string(match.people),
                               std::to_string(match.alive), clock_time(match.seconds, 1)});
        }
    }
    Rows finished{{"match", "queue", "replay"}};
    for (const FinishedMatch& match : status.finished) {
        const std::string links = fmt::format(
            R"(<a href="replays/{0}.html">watch</a> <a href="replays/{0}.rfr">download</a>)",
            escaped(match.id));
        finished.push_back(
            {escaped(match.id), escaped(match.queue), match.has_replay ? links : ""});
    }
    Rows times{{"milliseconds", "p50", "p95", "p99", "max"}};
    for (const Spread& spread : server_spreads) {
        if (status.metrics == nullptr || (status.metrics->*spread.member).count() == 0) continue;
        auto& row = times.emplace_back(1, escaped(spread.help));
        for (const int percent : {50, 95, 99, 100}) {
            const auto steps = (status.metrics->*spread.member).percentile(percent);
            row.push_back(fmt::format("{:.2f}", static_cast<double>(steps) / spread.steps));
        }
    }
    Rows figures{{"figure", "value"}};
    for (const StatusFigure& figure : status.figures)
        figures.push_back({escaped(figure.help), fmt::format("{:.12g}", figure.value)});
    return fmt::format(R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="refresh" content="5">
<meta name="viewport" content="width=device-width"><title>Ringfall: {0}</title>
<style>body {{ font: 15px/1.4 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; }}
table {{ border-collapse: collapse; width: 100%; }} h2 {{ font-size: 1.1em; margin: 1.6em 0 .3em; }}
th, td {{ border-bottom: 1px solid #ddd; padding: .2em .5em; text-align: right; }}
th:first-child, td:first-child {{ text-align: left; padding-left: 0; }}</style>
<h1>Ringfall: {0}</h1>
<p>{1}</p>
{2}{3}{4}{5}</html>
)",
                       escaped(status.title),
                       status.trouble.empty() ? R"(It is taking players. <a href="./">Play</a>)"
                                              : escaped(status.trouble),
                       status_table("Running", running), status_table("Finished", finished),
                       status_table("Times since the start", times),
                       status_table("Figures", figures));
}

}  // namespace

std::optional<HttpResponse> answer_operator(const std::string& path,
                                            const std::function<ProcessStatus()>& status) {
    if (path != "/healthz" && path != "/metrics" && path != "/status" && path != "/status.json")
        return std::nullopt;
    ProcessStatus now = status();
    if (path == "/healthz")
        return now.trouble.empty() ? text_response(200, "ok") : text_response(503, now.trouble);
    for (const StatusFigure& figure : process_figures()) now.figures.push_back(figure);
    if (path == "/status") return file_response(".html", shared_text(status_page(now)));
    if (path == "/status.json")
        return file_response(path, shared_text(to_pretty(status_json(now))));
    HttpResponse response = file_response(".txt", shared_text(metrics_text(now)));
    response.headers["content-type"] = "text/plain; version=0.0.4; charset=utf-8";
    return response;
}

}  // namespace ringfall::serve
