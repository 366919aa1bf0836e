#pragma once

#include "net/metrics.hpp"
#include "serve/lobby/plan.hpp"
#include "serve/web/responses.hpp"

// /healthz, /metrics, /status and /status.json, all from one account of the process.

namespace ringfall::serve {

struct StatusFigure {
    std::string name;  // a counter's ends in "_total"
    std::string help;
    double value = 0;
};

struct FinishedMatch {
    std::string id;
    std::string queue;
    bool has_replay = false;
};

struct ProcessStatus {
    std::string title;
    std::string trouble;  // why it starts no matches; empty if it does
    std::vector<StatusFigure> figures;
    std::vector<ServerStatus> servers;
    std::vector<FinishedMatch> finished;       // the newest first
    const net::NetMetrics* metrics = nullptr;  // of all rooms so far; a gateway has none
};

// Empty for any other path, and then `status` is not called.
std::optional<HttpResponse> answer_operator(const std::string& path,
                                            const std::function<ProcessStatus()>& status);

}  // namespace ringfall::serve
