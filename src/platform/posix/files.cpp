#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/vfs.h>
#else
#include <sys/mount.h>
#include <sys/param.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <utility>

#include "core/error.hpp"

namespace ringfall::platform {
namespace {

std::error_code error_unless(bool succeeded) {
    return succeeded ? std::error_code() : system_error(errno);
}

}  // namespace

InputStream open_for_reading(const std::filesystem::path& path) {
    return InputStream(std::fopen(path.c_str(), "rbe"));
}

std::error_code WritableFile::create(const std::filesystem::path& path) {
    handle_ = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return error_unless(handle_ != closed);
}

std::error_code WritableFile::open_existing(const std::filesystem::path& path) {
    handle_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    return error_unless(handle_ != closed);
}

std::error_code WritableFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(static_cast<int>(handle_), bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return system_error(errno);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

std::error_code WritableFile::sync() {
    return error_unless(fsync(static_cast<int>(handle_)) == 0 || errno == EINVAL);
}

std::error_code WritableFile::close() {
    if (handle_ == closed) return {};
    return error_unless(::close(static_cast<int>(std::exchange(handle_, closed))) == 0);
}

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    return error_unless(std::rename(from.c_str(), to.c_str()) == 0);
}

void remove_file(const char* path) {
    unlink(path);
}

bool is_special_file(const std::filesystem::path& path) {
    std::error_code unknown;
    const auto status = std::filesystem::status(path, unknown);
    return std::filesystem::exists(status) && !std::filesystem::is_regular_file(status);
}

std::filesystem::path absolute_path(const std::filesystem::path& path) {
    return std::filesystem::absolute(path);
}

std::string canonical_name(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown);
}

std::error_code reason_unwritable(const std::filesystem::path& path) {
    const std::filesystem::path folder = absolute_path(path).parent_path();
    return error_unless(access(folder.c_str(), W_OK) == 0 &&
                        (access(path.c_str(), W_OK) == 0 || errno == ENOENT));
}

bool is_on_network(const std::filesystem::path& path) {
    struct statfs volume{};
    if (statfs(path.c_str(), &volume) != 0) return false;
#ifdef __linux__
    // NFS, SMB, CIFS, SMB2, Lustre, GPFS, BeeGFS, Ceph, AFS, PanFS, 9P and FUSE.
    constexpr std::uint32_t shared[] = {0x6969,     0x517B,     0xFF534D42, 0xFE534D42,
                                        0x0BD00BD0, 0x47504653, 0x19830326, 0x00C36400,
                                        0x5346414F, 0xAAD7AAEA, 0x01021997, 0x65735546};
    return std::ranges::count(shared, static_cast<std::uint32_t>(volume.f_type)) > 0;
#else
    return (volume.f_flags & MNT_LOCAL) == 0;
#endif
}

void allow_open_files(std::size_t count) {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= count) return;
    limit.rlim_cur = std::min<rlim_t>(count, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
}

std::filesystem::path make_temporary_folder() {
    std::string name = std::filesystem::temp_directory_path() / "ringfall-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        fail("cannot make a temporary folder: {}; set TMPDIR to a writable place",
             system_error(errno).message());
    }
    return name;
}

std::error_code system_error(int number) {
    return {number, std::generic_category()};
}

}  // namespace ringfall::platform
