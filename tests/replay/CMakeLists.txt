ringfall_tests(replay
    SOURCES bans_test.cpp damage_test.cpp determinism_test.cpp diff_test.cpp fork_test.cpp
        format_test.cpp limits_test.cpp matches.cpp selftest_test.cpp toy_mode.cpp verify_test.cpp)
