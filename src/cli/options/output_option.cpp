#include "cli/options/output_option.hpp"

#include "cli/arguments.hpp"
#include "core/error.hpp"
#include "platform/files.hpp"

namespace ringfall::cli {

void OutputOption::open(std::span<const std::string> others) {
    if (!path) return;
    refuse_overwriting(*path, others);
    file_.emplace(*path);
}

void OutputOption::write(std::string_view bytes) {
    file_->write(bytes);
    file_->finish();
}

void OutputOption::write(const report::Page& page) {
    write(report::page_html(page, running_command()));
}

void refuse_overwriting(const std::string& output, std::span<const std::string> others) {
    const std::string place = platform::canonical_name(output);
    for (const std::string& other : others) {
        if (!place.empty() && place == platform::canonical_name(other)) {
            fail("cannot write {}: this command also uses that file; choose another", output);
        }
    }
}

}  // namespace ringfall::cli
