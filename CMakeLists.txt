cmake_minimum_required(VERSION 3.25)
project(ringfall VERSION 1.1.0 LANGUAGES CXX
    DESCRIPTION "Deterministic, headless battle-royale simulator and replay tool")

option(RINGFALL_PROGRAM "Build the program, and not only the library" ${PROJECT_IS_TOP_LEVEL})
include(CMakeDependentOption)
cmake_dependent_option(RINGFALL_SERVE "Build the commands serve, gateway and swarm" ON
    "NOT WIN32" OFF)
option(RINGFALL_TESTS "Build the tests" OFF)
option(RINGFALL_BENCHMARKS "Build the benchmarks" OFF)
option(RINGFALL_WERROR "Treat warnings in the sources as errors" OFF)
option(RINGFALL_UNITY "Compile each layer as one unit, for a faster build and program" ON)
option(RINGFALL_PRECOMPILE "Precompile library headers, which ccache and clang-tidy cannot use" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ${RINGFALL_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# The layers go into the shared library too.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Dependencies)
include(Layers)

add_subdirectory(src)
include(Install)

if(RINGFALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(RINGFALL_BENCHMARKS)
    add_subdirectory(bench)
endif()
