# The probe that tools/portability builds with each compiler: the layers up to `play`, and no
# command line, SQLite or compiled C++ library, so that few libraries are needed for each target.
cmake_minimum_required(VERSION 3.25)
project(ringfall_probe VERSION 0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Layers)

# The script's flags find their headers and link their code.
foreach(library fmt::fmt nlohmann_json::nlohmann_json ringfall::xxhash ringfall::zstd PNG::PNG
        EXPAT::EXPAT ZLIB::ZLIB Iconv::Iconv ringfall::resolv ringfall::utf8cpp Threads::Threads)
    add_library(${library} INTERFACE IMPORTED)
endforeach()
add_compile_definitions(FMT_HEADER_ONLY)
set(RINGFALL_PROBE ON)
add_subdirectory("${PROJECT_SOURCE_DIR}/src" src)
# File by file, the probe links only what it calls. glibc's wordexp() cannot be linked statically.
set_target_properties(ringfall_platform PROPERTIES UNITY_BUILD OFF)

add_executable(probe probe.cpp)
target_link_libraries(probe PRIVATE ringfall_play)
