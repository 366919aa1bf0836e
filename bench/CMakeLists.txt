# The loop that every speed is stated against, always at -O3.
add_executable(floor floor.cpp)
target_compile_options(floor PRIVATE -O3)

add_executable(sight_bench sight.cpp)
target_link_libraries(sight_bench PRIVATE ringfall_map)
