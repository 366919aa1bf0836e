#include "sqlite/database.hpp"

#include <sqlite3.h>

#include <cmath>
#include <thread>

#include "core/error.hpp"
#include "io/file_guard.hpp"
#include "io/interrupts.hpp"
#include "platform/files.hpp"

namespace ringfall {
namespace {

// For another process that has the file locked. A long report on a shard must not end its batch.
int wait_for_lock(void* /*unused*/, int tries) {
    constexpr int pause_ms = 10;
    constexpr int patience_ms = 600'000;
    if (stop_requested() || tries >= patience_ms / pause_ms) return 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(pause_ms));
    return 1;
}

}  // namespace

Database::Database(const std::filesystem::path& path, Access access, std::string kind)
    : name_(path.string()),
      kind_(std::move(kind)),
      access_(access),
      handle_(nullptr, sqlite3_close_v2) {
    if (path.empty()) fail("{} needs a file name", kind_);
    if (platform::is_special_file(path)) fail("{} is not {}: it is not a plain file", name_, kind_);
    note_input(path);
    open(path);
    if (access == Access::write || try_execute("PRAGMA schema_version")) return;
    const int code = sqlite3_errcode(handle_.get());
    if (code != SQLITE_CANTOPEN && code != SQLITE_READONLY && code != SQLITE_IOERR)
        fail_with_reason();
    open_recovered_copy(std::filesystem::canonical(path));
}

void Database::open(const std::filesystem::path& path) {
    // Readers too open for writing where they may, to tidy up after a writer that was killed.
    const int flags = SQLITE_OPEN_READWRITE | (access_ == Access::write ? SQLITE_OPEN_CREATE : 0);
    sqlite3* handle = nullptr;
    // An absolute path is never taken for ":memory:" or a URI.
    const int code =
        sqlite3_open_v2(platform::absolute_path(path).string().c_str(), &handle, flags, nullptr);
    handle_.reset(handle);
    if (code != SQLITE_OK) fail_with_reason();
    sqlite3_busy_handler(handle, wait_for_lock, nullptr);
}

// To read a file in WAL mode, or one with a journal to roll back, SQLite must write beside it.
void Database::open_recovered_copy(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    copy_folder_ = std::make_unique<TemporaryFolder>();
    const fs::path& folder = copy_folder_->path();
    const std::string copy = (folder / "copy").string();
    const RemoveOnInterrupt unwanted(copy);
    for (const char* suffix : {"", "-wal", "-journal"}) {
        const std::string original = path.string() + suffix;
        if (!fs::exists(original)) continue;
        std::error_code error;
        fs::copy_file(original, copy + suffix, error);
        if (error) {
            fail("cannot read {}: it needs recovery, and copying {} to {} for that failed: {}",
                 name_, original, folder.parent_path().string(), error.message());
        }
        fs::permissions(copy + suffix, fs::perms::owner_read | fs::perms::owner_write);
    }
    open(copy);
    // This leaves one plain file, which POSIX keeps readable after its folder is gone.
    execute("PRAGMA journal_mode = DELETE; PRAGMA locking_mode = EXCLUSIVE; PRAGMA schema_version");
    if (copy_folder_->remove()) copy_folder_.reset();
}

std::int64_t Database::last_row_id() const {
    return sqlite3_last_insert_rowid(handle_.get());
}

void Database::execute(const char* sql) {
    if (!try_execute(sql)) fail_with_reason();
}

bool Database::try_execute(const char* sql) noexcept {
    return sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr) == SQLITE_OK;
}

void Database::fail_with_reason() const {
    const int code = sqlite3_errcode(handle_.get());
    if (code == SQLITE_NOTADB) fail("{} is not {}: it is no SQLite file", name_, kind_);
    int error_number =
        code == SQLITE_CANTOPEN || code == SQLITE_IOERR ? sqlite3_system_errno(handle_.get()) : 0;
    // A commit that fails leaves the number only with the file.
    if (code == SQLITE_IOERR && error_number == 0)
        sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_LAST_ERRNO, &error_number);
    std::error_code error = platform::system_error(error_number);
    // Denied a write, SQLite tries to read, and then tells only of that.
    if (access_ == Access::write && (code == SQLITE_CANTOPEN || code == SQLITE_READONLY)) {
        if (const std::error_code denied = platform::reason_unwritable(name_)) error = denied;
    }
    fail("cannot {} {}: {}", access_ == Access::read ? "read" : "write", name_,
         error ? error.message() : sqlite3_errmsg(handle_.get()));
}

Statement::Statement(Database& database, const char* sql)
    : database_(&database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    if (sqlite3_prepare_v2(database.handle_.get(), sql, -1, &handle, nullptr) != SQLITE_OK) {
        database.fail_with_reason();
    }
    handle_.reset(handle);
}

bool Statement::next() {
    const int code = sqlite3_step(handle_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE) database_->fail_with_reason();
    return code == SQLITE_ROW;
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
    sqlite3_clear_bindings(handle_.get());
}

std::string Statement::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(handle_.get(), column));
    if (bytes == nullptr) return {};
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

std::optional<double> Statement::real(int column) const {
    if (sqlite3_column_type(handle_.get(), column) == SQLITE_NULL) return std::nullopt;
    const double value = sqlite3_column_double(handle_.get(), column);
    if (!std::isfinite(value))
        fail("{} is damaged: it holds an infinite number", database_->name());
    return value;
}

std::optional<std::int64_t> Statement::integer(int column) const {
    if (sqlite3_column_type(handle_.get(), column) == SQLITE_NULL) return std::nullopt;
    return sqlite3_column_int64(handle_.get(), column);
}

void Statement::bind_text(int index, const std::string& value) {
    const int code = sqlite3_bind_text64(handle_.get(), index, value.data(), value.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8);
    if (code != SQLITE_OK) database_->fail_with_reason();
}

void Statement::bind(int index, std::int64_t value) {
    sqlite3_bind_int64(handle_.get(), index, value);
}

void Statement::bind(int index, double value) {
    sqlite3_bind_double(handle_.get(), index, value);
}

Transaction::Transaction(Database& database)
    : database_(&database), outermost_(sqlite3_get_autocommit(database.handle_.get()) != 0) {
    if (outermost_) database.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    if (outermost_ && open_) database_->try_execute("ROLLBACK");
}

void Transaction::commit() {
    if (outermost_) database_->execute("COMMIT");
    open_ = false;
}

}  // namespace ringfall
