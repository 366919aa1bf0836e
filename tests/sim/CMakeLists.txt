add_library(test_trial STATIC trial.cpp)
target_link_libraries(test_trial PUBLIC test_support ringfall_scenario)

ringfall_tests(sim
    SOURCES
        cases_test.cpp
        guns_test.cpp
        items_test.cpp
        movement_test.cpp
        senses_test.cpp
        state_test.cpp
        teams_test.cpp
        throwables_test.cpp
        vehicles_test.cpp
        zone_test.cpp
    USES test_trial)
