#pragma once

#include <string>
#include <vector>

namespace ringfall {

// For input that is read, but looks like a mistake. It goes to standard error, after "warning: ",
// and only once, however often a sweep loads the same map.
void warn(const std::string& message);

// Takes this thread's warnings instead, for as long as it lives.
class WarningCollector {
public:
    WarningCollector();
    WarningCollector(const WarningCollector&) = delete;
    WarningCollector& operator=(const WarningCollector&) = delete;
    ~WarningCollector();

    std::vector<std::string> messages;

private:
    WarningCollector* outer_;
};

}  // namespace ringfall
