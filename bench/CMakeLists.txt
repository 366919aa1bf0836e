# The loop that every speed is stated against, always at -O3.
add_executable(floor floor.cpp)
target_compile_options(floor PRIVATE -O3)
