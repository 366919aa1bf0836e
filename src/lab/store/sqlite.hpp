#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

namespace ringfall::lab {

// A thin cover for SQLite. Every failure is an Error that names the file.
class Database {
public:
    enum class Access { read, write };

    Database(const std::filesystem::path& path, Access access);

    void execute(const char* sql);
    bool try_execute(const char* sql) noexcept;
    const std::string& name() const { return name_; }

private:
    friend class Statement;
    friend class Transaction;
    [[noreturn]] void fail_with_reason() const;

    std::string name_;
    Access access_;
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

private:
    void bind(int index, const std::string& value);
    void bind(int index, std::int64_t value);
    void bind(int index, double value);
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

}  // namespace ringfall::lab
