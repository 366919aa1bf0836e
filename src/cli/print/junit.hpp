#pragma once

#include <span>
#include <string>

namespace ringfall::cli {

struct JunitCase {
    std::string name;
    std::string failure;  // its kind; empty if the case passed
    std::string message;
};

// JUnit XML, as CI servers read it.
std::string junit_xml(std::string_view suite, std::span<const JunitCase> cases);

}  // namespace ringfall::cli
