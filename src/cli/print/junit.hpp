#pragma once

#include <span>
#include <string>
#include <vector>

namespace ringfall::cli {

struct JunitCase {
    std::string name;
    std::string failure;  // its kind; empty if the case passed
    std::string message;
    std::vector<std::string>
        details;  // lines of the failure's body, which is all that GitLab shows
};

// JUnit XML, as CI servers read it.
std::string junit_xml(std::string_view suite, std::span<const JunitCase> cases);

}  // namespace ringfall::cli
