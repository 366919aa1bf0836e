ringfall_tests(bots
    SOURCES
        behaviours_test.cpp
        matches_test.cpp
        planner_test.cpp
        soak.cpp
    USES test_trial)
