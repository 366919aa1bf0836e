#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/temporary_folder.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace ringfall {

// A connection to SQLite. Every failure is an Error that names the file.
class Database {
public:
    enum class Access { read, write };

    // `kind` is what messages call such a file, as in "a results store". A file that needs recovery
    // and may not be written to is read from a temporary copy.
    Database(const std::filesystem::path& path, Access access, std::string kind);

    void execute(const char* sql);
    bool try_execute(const char* sql) noexcept;
    const std::string& name() const { return name_; }

    // The id of the row that was inserted last.
    std::int64_t last_row_id() const;

private:
    friend class Statement;
    friend class Transaction;
    void open(const std::filesystem::path& path);
    void open_recovered_copy(const std::filesystem::path& path);
    [[noreturn]] void fail_with_reason() const;

    std::string name_;
    std::string kind_;
    Access access_ = Access::write;
    std::unique_ptr<TemporaryFolder> copy_folder_;  // must outlive the handle
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

// Values are always bound, never pasted into SQL. Empty texts and optionals are NULL, both ways.
class Statement {
public:
    Statement(Database& database, const char* sql);

    template <class... Values>
    Statement& with(const Values&... values) {
        reset();
        int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    // Runs the statement up to its next row; false at the end.
    bool next();
    void reset();

    std::string text(int column) const;
    std::optional<double> real(int column) const;
    std::optional<std::int64_t> integer(int column) const;

    // One value at a time, after reset(). The first has index 1, and one left unbound is NULL.
    void bind(int index, std::int64_t value);
    void bind(int index, double value);
    void bind_text(int index, const std::string& value);  // even an empty one

private:
    void bind(int index, const std::string& value) {
        if (!value.empty()) bind_text(index, value);
    }
    template <class Value>
    void bind(int index, const std::optional<Value>& value) {
        if (value) bind(index, *value);
    }

    Database* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

// Rolls back unless it is committed. One may be begun within another.
class Transaction {
public:
    explicit Transaction(Database& database);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Database* database_;
    bool outermost_;
    bool open_ = true;
};

}  // namespace ringfall
