#pragma once

#include "lab/run/origin.hpp"
#include "lab/run/seeds.hpp"
#include "lab/store/details.hpp"
#include "sqlite/database.hpp"

namespace ringfall::lab {

// Whether the file is any SQLite database; StoreReader says what is wrong with another one.
bool is_store(const std::filesystem::path& path);

// Reads a results store as it was when opened, one match at a time, in the order of seeds.
class StoreReader {
public:
    explicit StoreReader(const std::filesystem::path& path);

    const std::string& file() const { return database_.name(); }
    const Origin& origin() const { return origin_; }
    std::vector<SeedRange> ranges();

    std::optional<MatchRecord> next();

private:
    void read_rows(std::int64_t id, MatchRecord& match);
    Seed to_seed(const std::string& text) const;

    Database database_;
    Origin origin_;
    Statement matches_;
    Statement deaths_;
    Statement players_;
    Statement phases_;
    Statement counts_;
    Statement gauges_;
    std::optional<DetailReader> details_;
};

}  // namespace ringfall::lab
