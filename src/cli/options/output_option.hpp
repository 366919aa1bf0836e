#pragma once

#include <optional>
#include <span>
#include <string>

#include "io/output_file.hpp"
#include "view/report/page.hpp"

namespace ringfall::cli {

// An option that names a file to write. Opening it early finds a bad path before any work is done.
class OutputOption {
public:
    std::optional<std::string> path;

    // Refuses to replace one of the command's other files.
    void open(std::span<const std::string> others);
    explicit operator bool() const { return path.has_value(); }
    void write(std::string_view bytes);
    void write(const report::Page& page);  // with the command that is running

private:
    std::optional<OutputFile> file_;
};

void refuse_overwriting(const std::string& output, std::span<const std::string> others);

}  // namespace ringfall::cli
