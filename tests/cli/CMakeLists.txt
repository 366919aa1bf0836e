ringfall_tests(cli
    SOURCES
        cells_test.cpp
        editing_test.cpp
        external_bots_test.cpp
        harness.cpp
        lab_test.cpp
        manual_test.cpp
        navigation_test.cpp
        netsim_test.cpp
        program_test.cpp
        released_test.cpp
        replays_test.cpp
        viewer_test.cpp
        writing_test.cpp
    USES SQLite::SQLite3)
add_dependencies(cli_tests ringfall)
target_compile_definitions(cli_tests PRIVATE RINGFALL_PROGRAM="$<TARGET_FILE:ringfall>")
