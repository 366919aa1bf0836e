# Finds every library at once, so that one message names all that are missing.

set(missing_packages "")

# Some searches look beside each folder of PATH and others do not, so an active conda environment
# would give its headers to the system's libraries. CMAKE_PREFIX_PATH still chooses a prefix.
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)

# A third argument is the oldest version that will do.
macro(ringfall_need_package name debian_package)
    find_package(${name} ${ARGN} QUIET)
    if(NOT ${name}_FOUND)
        string(JOIN " >= " wanted ${name} ${ARGN})
        list(APPEND missing_packages "${wanted} (${debian_package})")
    endif()
endmacro()

# For libraries that ship no CMake package everywhere. Defines the target ringfall::<name>.
macro(ringfall_need_library name header debian_package)
    find_path(${name}_INCLUDE_DIR ${header})
    find_library(${name}_LIBRARY ${name})
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
        add_library(ringfall::${name} UNKNOWN IMPORTED)
        set_target_properties(ringfall::${name} PROPERTIES
            IMPORTED_LOCATION "${${name}_LIBRARY}"
            INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
    else()
        list(APPEND missing_packages "${name} (${debian_package})")
    endif()
endmacro()

# For libraries of headers alone. Defines the target ringfall::<name>.
macro(ringfall_need_headers name header debian_package)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
    if(${name}_INCLUDE_DIR)
        add_library(ringfall::${name} INTERFACE IMPORTED)
        target_include_directories(ringfall::${name} INTERFACE "${${name}_INCLUDE_DIR}")
    else()
        list(APPEND missing_packages "${name} (${debian_package})")
    endif()
endmacro()

find_package(Threads REQUIRED)
ringfall_need_package(EXPAT libexpat1-dev)
ringfall_need_package(fmt libfmt-dev)
ringfall_need_package(nlohmann_json nlohmann-json3-dev)
ringfall_need_package(PNG libpng-dev)
ringfall_need_package(ZLIB zlib1g-dev)
ringfall_need_library(xxhash xxhash.h libxxhash-dev)
ringfall_need_library(zstd zstd.h libzstd-dev)
ringfall_need_headers(utf8cpp utf8.h libutfcpp-dev)
if(NOT WIN32)
    ringfall_need_package(Iconv libc6-dev)
    ringfall_need_library(resolv resolv.h libc6-dev)  # the C library's base64
endif()
if(RINGFALL_PROGRAM)
    ringfall_need_headers(fast_float fast_float/fast_float.h libfast-float-dev)
    ringfall_need_headers(boost boost/math/distributions/students_t.hpp libboost-dev)
    ringfall_need_package(CLI11 libcli11-dev)
    ringfall_need_package(SQLite3 libsqlite3-dev 3.12)  # for sqlite3_system_errno
    if(RINGFALL_SERVE)
        ringfall_need_library(sodium sodium.h libsodium-dev)
    endif()
endif()
if(RINGFALL_TESTS)
    ringfall_need_package(Catch2 catch2)
    ringfall_need_library(rapidcheck rapidcheck.h librapidcheck-dev)
endif()

unset(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH)

if(missing_packages)
    list(JOIN missing_packages "\n  " missing_lines)
    message(FATAL_ERROR "Missing libraries (with their Debian packages):\n  ${missing_lines}")
endif()

include(CheckCXXSourceCompiles)
block(PROPAGATE XXH3_DISPATCHES)
    set(CMAKE_REQUIRED_LIBRARIES ringfall::xxhash)
    check_cxx_source_compiles("#include <xxh_x86dispatch.h>
        int main() { return XXH3_64bits_withSeed_dispatch(nullptr, 0, 0) == 0; }" XXH3_DISPATCHES)
endblock()
