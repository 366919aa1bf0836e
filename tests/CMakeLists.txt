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

add_library(test_games STATIC support/games.cpp support/royale_trial.cpp)
target_link_libraries(test_games PUBLIC test_support ringfall_scenario)

# ringfall_tests(layer SOURCES ... [USES further libraries])
function(ringfall_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "SOURCES;USES")
    add_executable(${layer}_tests ${tests_SOURCES})
    target_link_libraries(${layer}_tests PRIVATE
        $<TARGET_NAME_IF_EXISTS:ringfall_${layer}> test_support ${tests_USES})
    catch_discover_tests(${layer}_tests TEST_PREFIX "${layer}: "
        PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")
endfunction()

foreach(layer core io map nav sim bots scenario replay api lab net view cli fuzz)
    add_subdirectory(${layer})
endforeach()
