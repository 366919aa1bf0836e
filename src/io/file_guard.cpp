#include "io/file_guard.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "core/error.hpp"
#include "io/input_file.hpp"
#include "platform/files.hpp"

namespace ringfall {
namespace {

// By canonical path.
struct UsedFiles {
    std::map<std::string, std::string> inputs;  // with their signatures
    std::set<std::string> unfinished;
    std::set<std::string> written;  // these are the command's own, even if it reads them back
};

std::mutex used_files_mutex;
std::optional<UsedFiles> used_files;

// Hard links and bind mounts give one file several canonical paths.
bool is_same_file(const std::string& a, const std::string& b) {
    std::error_code absent;
    return a == b || std::filesystem::equivalent(a, b, absent);
}

// Fails for an input that nothing may replace.
std::string signature_to_keep(const std::filesystem::path& path) {
    if (!used_files) return {};
    const std::string name = platform::canonical_name(path);
    std::string signature;
    for (const auto& [input, its_signature] : used_files->inputs) {
        if (!is_same_file(name, input)) continue;
        if (its_signature.empty()) refuse_to_replace_input(path);
        signature = its_signature;
    }
    return signature;
}

bool is_results_store(const std::filesystem::path& path) {
    constexpr std::size_t application_id_offset = 68;  // in SQLite's header
    const std::string start = first_bytes(path);
    return start.starts_with("SQLite format 3") &&
           start.find("RFLB", application_id_offset) == application_id_offset;
}

}  // namespace

FileGuard::FileGuard() {
    const std::scoped_lock lock(used_files_mutex);
    used_files.emplace();
}

FileGuard::~FileGuard() {
    const std::scoped_lock lock(used_files_mutex);
    used_files.reset();
}

void note_input(const std::filesystem::path& path, std::string_view signature) {
    const std::scoped_lock lock(used_files_mutex);
    if (!used_files) return;
    const std::string name = platform::canonical_name(path);
    if (name.empty() || used_files->written.contains(name)) return;
    std::string& known = used_files->inputs.try_emplace(name, signature).first->second;
    if (known != signature) known.clear();
}

std::string claim_output(const std::filesystem::path& path) {
    const std::scoped_lock lock(used_files_mutex);
    const std::string name = platform::canonical_name(path);
    std::string signature = signature_to_keep(path);
    if (is_results_store(path)) {
        fail(
            "cannot write {}: it is a results store, whose matches would be lost; choose another "
            "file, or remove it first",
            path.string());
    }
    if (used_files && !name.empty() && !used_files->unfinished.insert(name).second)
        fail("cannot write {}: it is named for two outputs", path.string());
    return signature;
}

void confirm_output(const std::filesystem::path& path) {
    const std::scoped_lock lock(used_files_mutex);
    signature_to_keep(path);
}

void release_output(const std::filesystem::path& path, bool written) {
    const std::scoped_lock lock(used_files_mutex);
    if (!used_files) return;
    const std::string name = platform::canonical_name(path);
    used_files->unfinished.erase(name);
    if (written) used_files->written.insert(name);
}

void refuse_to_replace_input(const std::filesystem::path& path) {
    fail("cannot write {}: this command also reads that file; choose another", path.string());
}

}  // namespace ringfall
