#include "cli/harness.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <sstream>

namespace testing {
namespace {

Finished run_process(std::vector<std::string> words, const std::filesystem::path& folder) {
    const Scratch outputs;
    const std::string out = outputs / "out";
    const std::string err = outputs / "err";
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open(out.c_str(), O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
        dup2(open(err.c_str(), O_WRONLY | O_CREAT, 0600), STDERR_FILENO);
        if (chdir(folder.c_str()) == 0) execv(arguments[0], arguments.data());
        _exit(127);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) {
        throw std::runtime_error("cannot run " + words[0]);
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_all(out),
            read_all(err)};
}

}  // namespace

ringfall::Json Finished::json() const {
    return ringfall::Json::parse(out);
}

std::vector<ringfall::Json> Finished::json_lines() const {
    std::vector<ringfall::Json> lines;
    std::istringstream text(out);
    for (std::string line; std::getline(text, line);) lines.push_back(ringfall::Json::parse(line));
    return lines;
}

Finished Cli::run(const std::vector<std::string>& arguments) const {
    std::vector<std::string> words{RINGFALL_PROGRAM};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return run_process(words, path());
}

Finished Cli::ok(const std::vector<std::string>& arguments) const {
    Finished finished = run(arguments);
    CAPTURE(arguments, finished.out, finished.err);
    REQUIRE(finished.exit == 0);
    return finished;
}

Finished Cli::shell(const std::string& line) const {
    const std::string folder = std::filesystem::path(RINGFALL_PROGRAM).parent_path();
    return run_process({"/bin/sh", "-c", "PATH=\"$1:$PATH\"; " + line, "sh", folder}, path());
}

Finished Cli::shell_ok(const std::string& line) const {
    Finished finished = shell(line);
    CAPTURE(line, finished.out, finished.err);
    REQUIRE(finished.exit == 0);
    return finished;
}

ringfall::Json Cli::json_of(const std::string& command) const {
    return shell_ok("ringfall " + command + " --json").json();
}

std::optional<std::string> Cli::unprivileged() const {
    // Nothing is denied to root, unless it gives that right up.
    std::string prefix = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
    if (shell(prefix + "true").exit == 0) return prefix;
    WARN("SKIPPED: this needs setpriv, or a user other than root");
    return std::nullopt;
}

}  // namespace testing
