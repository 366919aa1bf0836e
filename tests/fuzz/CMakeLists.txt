add_library(fuzz_targets STATIC
    inputs.cpp map.cpp matches.cpp packets.cpp random_scenario.cpp replay.cpp scenario.cpp state.cpp
    tmx.cpp)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC ringfall_export ringfall_view ZLIB::ZLIB)
target_compile_options(fuzz_targets PRIVATE -O0)
if(RINGFALL_SERVE)
    target_sources(fuzz_targets PRIVATE server.cpp)
    target_link_libraries(fuzz_targets PUBLIC ringfall_serve)
endif()

ringfall_tests(fuzz FILES "_test.cpp" USES fuzz_targets)

if(RINGFALL_FUZZER)
    add_executable(fuzzer driver.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
