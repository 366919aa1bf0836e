# Somebody else's project. tools/test-install gives it the example of docs/install.md as EXAMPLE, and
# either an installation to find or a repository to fetch.
cmake_minimum_required(VERSION 3.25)
project(customer LANGUAGES CXX)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(ringfall GIT_REPOSITORY "${REPOSITORY}" GIT_TAG "${COMMIT}")
    FetchContent_MakeAvailable(ringfall)
else()
    find_package(ringfall 1.0 REQUIRED)
endif()

add_executable(example "${EXAMPLE}")
set_target_properties(example PROPERTIES CXX_STANDARD 17)
target_compile_options(example PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(example PRIVATE ringfall::ringfall)
