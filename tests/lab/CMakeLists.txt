ringfall_tests(lab
    SOURCES batch_test.cpp compare_test.cpp gauges_test.cpp log_test.cpp pubg_test.cpp seeds_test.cpp
        statistics_test.cpp store_test.cpp summary_test.cpp tune_test.cpp
    USES ZLIB::ZLIB)
