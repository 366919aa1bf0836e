#include "io/warnings.hpp"

#include <cstdio>
#include <mutex>
#include <set>
#include <utility>

#include "io/text.hpp"

namespace ringfall {
namespace {

thread_local WarningCollector* warning_collector = nullptr;

}  // namespace

void warn(const std::string& message) {
    if (warning_collector != nullptr) {
        warning_collector->messages.push_back(message);
        return;
    }
    static std::mutex mutex;
    static std::set<std::string> printed;
    const std::scoped_lock lock(mutex);
    if (printed.insert(message).second)
        std::fprintf(stderr, "warning: %s\n", printable(message).c_str());
}

WarningCollector::WarningCollector() : outer_(std::exchange(warning_collector, this)) {}

WarningCollector::~WarningCollector() {
    warning_collector = outer_;
}

}  // namespace ringfall
