#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Keeps a command from writing over what it reads. Whatever opens a file reports here, so a command
// has nothing to do for it. Links and other spellings of a path count as the file itself.

namespace ringfall {

// Files are tracked while this lives. A program that embeds the library makes none, since it may
// well replace today what it read yesterday.
class FileGuard {
public:
    FileGuard();
    FileGuard(const FileGuard&) = delete;
    FileGuard& operator=(const FileGuard&) = delete;
    ~FileGuard();
};

// A file that is read for its `signature` may be replaced by another with that signature, as a
// replay is by its fork or its repair.
void note_input(const std::filesystem::path& path, std::string_view signature = {});

// Fails if the file is an input, another unfinished output or a results store. Returns the
// signature that the new contents must start with; mostly there is none.
std::string claim_output(const std::filesystem::path& path);

// Just before it is replaced: fails if the file has become an input since it was claimed.
void confirm_output(const std::filesystem::path& path);

void release_output(const std::filesystem::path& path, bool written);

[[noreturn]] void refuse_to_replace_input(const std::filesystem::path& path);

}  // namespace ringfall
