include(Catch)

set(RINGFALL_DATA_DIR "${PROJECT_SOURCE_DIR}/../shared/data"
    CACHE PATH "Public maps and matches; the tests that need them skip if it is absent")

add_library(test_support STATIC support/main.cpp support/files.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC Catch2::Catch2 ringfall::rapidcheck)
# conda-forge's Catch2 needs the newer C++ runtime that lies beside it.
cmake_path(SET catch_runtime NORMALIZE "${Catch2_DIR}/../../libstdc++.so.6")
if(EXISTS "${catch_runtime}")
    target_link_libraries(test_support PUBLIC "${catch_runtime}")
endif()
# Tests spend their time in the product, so their own code is built for a quick compile.
target_compile_options(test_support PUBLIC -O0)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "RINGFALL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";RINGFALL_DATA_DIR=\"${RINGFALL_DATA_DIR}\"")

add_library(test_games STATIC support/games.cpp support/royale_trial.cpp replay/matches.cpp)
target_link_libraries(test_games PUBLIC test_support ringfall_play)

# ringfall_tests(name [FILES regex] USES libraries)
# Its files are those of the folder of its name, unless FILES says otherwise.
function(ringfall_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "FILES" "USES")
    if(NOT tests_FILES)
        set(tests_FILES "^${name}/")
    endif()
    ringfall_find_files(files "${tests_FILES}" "^replay/matches")
    add_executable(${name}_tests ${files})
    ringfall_group_by_mode(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE test_support ${tests_USES})
    catch_discover_tests(${name}_tests TEST_PREFIX "${name}: "
        PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")
endfunction()

ringfall_tests(core USES ringfall_core)
ringfall_tests(io USES ringfall_io)
ringfall_tests(map USES ringfall_map_import PNG::PNG ZLIB::ZLIB ringfall::zstd)
ringfall_tests(nav USES ringfall_nav ringfall_engine ringfall_map_import Threads::Threads)
ringfall_tests(engine USES test_games)
ringfall_tests(modes USES test_games)
ringfall_tests(scenario USES ringfall_play)
ringfall_tests(replay FILES "^(replay|play)/" USES test_games)
ringfall_tests(logs USES ringfall_logs ZLIB::ZLIB ringfall::zstd)
ringfall_tests(api USES ringfall_api ringfall_play)
ringfall_tests(learn USES ringfall_api ringfall_learn test_games)
ringfall_tests(lab USES ringfall_lab ZLIB::ZLIB)
ringfall_tests(net FILES "^net(sim)?/" USES ringfall_netsim test_games)
ringfall_tests(view USES ringfall_view test_games PNG::PNG)
ringfall_tests(cli USES ringfall_cli SQLite::SQLite3)
add_dependencies(cli_tests ringfall)
target_compile_definitions(cli_tests PRIVATE RINGFALL_PROGRAM="$<TARGET_FILE:ringfall>")
add_subdirectory(fuzz)
