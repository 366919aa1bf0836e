#pragma once

#include <functional>

#include "lab/run/origin.hpp"
#include "lab/run/seeds.hpp"
#include "lab/store/details.hpp"
#include "sqlite/database.hpp"

namespace ringfall::lab {

// Adds matches to a results store, making it if need be. A store of another origin, or a file that
// is no store, is refused and left as it was.
class StoreWriter {
public:
    StoreWriter(const std::filesystem::path& path, const Origin& origin);
    StoreWriter(const StoreWriter&) = delete;
    StoreWriter& operator=(const StoreWriter&) = delete;
    ~StoreWriter();

    // With that log a commit needs no flush to be safe, and readers never hold the writer up. But
    // its index is shared memory, so all who open the store must be on one machine.
    void use_write_ahead_log(bool wanted);

    // Notes seeds that should be there in the end, so that a report can name those that are not.
    void expect(SeedRange range);

    bool has(const std::string& name);
    std::uint64_t count_of(const SeedPlan& seeds);

    // The seed of any one match, and its hash in hexadecimal.
    std::optional<std::pair<Seed, std::string>> any_match();

    // Once this returns, the match outlives the process, unless a Transaction is open. False if the
    // store has it already. Another match of the same name is an error.
    bool add(const MatchRecord& match);

    Database& database() { return database_; }

private:
    Database database_;
    Statement find_;
    Statement add_match_;
    Statement add_death_;
    Statement add_player_;
    Statement add_phase_;
    Statement add_count_;
    Statement add_gauge_;
    DetailWriter details_;
};

// One transaction. If it fails or is interrupted, a store that it made is removed again.
void add_all_or_nothing(const std::filesystem::path& path, const Origin& origin,
                        const std::function<void(StoreWriter&)>& add);

}  // namespace ringfall::lab
