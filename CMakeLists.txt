cmake_minimum_required(VERSION 3.25)
project(ringfall VERSION 0.1.0 LANGUAGES CXX)

option(RINGFALL_TESTS "Build the tests" OFF)
option(RINGFALL_BENCHMARKS "Build the benchmarks" OFF)
option(RINGFALL_WERROR "Treat warnings in the sources as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Dependencies)
include(Layers)

# Each layer depends only on those before it.
foreach(layer core io map nav sim bots scenario replay export lab net netsim view cli)
    add_subdirectory(src/${layer})
endforeach()

if(RINGFALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(RINGFALL_BENCHMARKS)
    add_subdirectory(bench)
endif()
