#pragma once

#include "lab/run/origin.hpp"
#include "sqlite/database.hpp"

// The tables of guns, places, fights and standings. Release 1.0 made none of them and passes over
// them, so any match of a store may lack its rows there.

namespace ringfall::lab {

// Makes the tables where they are missing, and notes the figures of the origin's scenario.
void prepare_details(Database& database, const Origin& origin);

bool has_details(Database& database);

// Adds the names of the guns, places and traits in the store, and the figures of its scenario.
void read_subjects(Database& database, Origin& origin);

class DetailWriter {
public:
    explicit DetailWriter(Database& database);

    void add(std::int64_t match_id, const MatchRecord& match);

private:
    Statement add_standing_;
    Statement add_gun_;
    Statement add_takedown_;
    Statement add_place_;
    Statement add_fight_count_;
    Statement add_fight_;
};

class DetailReader {
public:
    explicit DetailReader(Database& database);

    // The match must have its players.
    void read(std::int64_t match_id, MatchRecord& match);

private:
    Statement standings_;
    Statement guns_;
    Statement takedowns_;
    Statement places_;
    Statement fight_counts_;
    Statement fights_;
};

}  // namespace ringfall::lab
