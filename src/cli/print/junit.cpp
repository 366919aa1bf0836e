#include "cli/print/junit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/json.hpp"
#include "io/text.hpp"

namespace ringfall::cli {
namespace {

// XML has no way to hold a control character, or bytes that are not UTF-8. The trip through JSON
// replaces the latter.
std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char letter : try_parse_json(to_line(printable(text))).get<std::string>()) {
        const bool markup = std::string_view("<>&\"").find(letter) != std::string_view::npos;
        escaped += markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string{letter};
    }
    return escaped;
}

}  // namespace

std::string junit_xml(std::string_view suite, std::span<const JunitCase> cases) {
    const auto failures =
        std::ranges::count_if(cases, [](const JunitCase& test) { return !test.failure.empty(); });
    std::string xml = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n",
        suite, cases.size(), failures);
    for (const JunitCase& test : cases) {
        xml +=
            fmt::format(R"(    <testcase classname="{}" name="{}">)", suite, xml_text(test.name));
        if (!test.failure.empty()) {
            xml += fmt::format(R"(<failure type="{0}" message="{1}">{1})", test.failure,
                               xml_text(test.message));
            for (const std::string& line : test.details) xml += '\n' + xml_text(line);
            xml += "</failure>";
        }
        xml += "</testcase>\n";
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace ringfall::cli
