#include "lab/import/times.hpp"

#include "support/catch.hpp"

using namespace ringfall;
using namespace ringfall::lab;

TEST_CASE("every form of ISO 8601 names the same moment") {
    // `date -ud @999999960 +'%F %T %Y-%j %G-W%V-%u'` prints 2001-09-09 01:46:00 2001-252
    // 2001-W36-7.
    for (const char* text :
         {"2001-09-09T01:46", "2001-09-09 01:46 UTC", "2001-09-09t01:46z", "20010909T0146Z",
          "20010909T014600", "2001-09-09T03:46+02:00", "20010908T1746-08", "2001-252T01:46Z",
          "2001252T014600Z", "2001-W36-7T01:46", "2001W367T0146", "2001-09-09T01:45:60Z",
          "2001-09-09 03:46:00 GMT+2", "2001-09-09 03:46:00 +0200 CEST",
          "2001-09-09T03:46+02:00[Europe/Paris]"}) {
        CAPTURE(text);
        CHECK(parse_timestamp(text) == 999'999'960);
    }
    CHECK(parse_timestamp("2024-02-29 10:01 UTC") == 1'709'200'860);
    CHECK(parse_timestamp("2020-W53-5") == parse_timestamp("2021-01-01"));
    CHECK(parse_timestamp("1970-01-02") == 86'400);
    CHECK(parse_timestamp("1970-01-01T01,5") == 5400);
    CHECK(parse_timestamp("1970-01-01T00:01.5") == 90);
    CHECK(parse_timestamp("17:01+02:00") == 15 * 3600 + 60);
    CHECK(parse_timestamp("T170130") == 17 * 3600 + 90);
    for (const char* text :
         {"2023-02-29T10:00", "2021-W53-1", "2001-366", "2001-09-09T24:01", "2001-09-09T10:60",
          "2001-09-09 01:46 PM", "2001-09", "20010909", "12:34", "10-12", "2001-09-09T"}) {
        CAPTURE(text);
        CHECK(!parse_timestamp(text));
    }
    CHECK(parse_duration("PT1H2M3.5S") == 3723.5);
    CHECK(parse_duration("P0DT90S") == 90);
    CHECK(!parse_duration("P1M"));
}
