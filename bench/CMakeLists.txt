# The loop that every speed is stated against, always at -O3.
add_executable(floor floor.cpp)
target_compile_options(floor PRIVATE -O3)

add_executable(paths_match paths_match.cpp)
target_link_libraries(paths_match PRIVATE ringfall_nav)

find_path(BOOST_GRAPH_INCLUDE_DIR boost/graph/astar_search.hpp)
if(BOOST_GRAPH_INCLUDE_DIR)
    add_executable(paths paths.cpp)
    target_include_directories(paths SYSTEM PRIVATE "${BOOST_GRAPH_INCLUDE_DIR}")
    target_link_libraries(paths PRIVATE ringfall_nav ringfall_map_import)
else()
    message(STATUS "Boost.Graph (libboost-graph-dev) is missing: not building the paths benchmark")
endif()
add_executable(sight_bench sight.cpp)
target_link_libraries(sight_bench PRIVATE ringfall_map)

add_executable(rotations rotations.cpp)
target_link_libraries(rotations PRIVATE ringfall_play)

add_executable(soak soak.cpp ../tests/modes/royale/bots/soak.cpp
    ../tests/modes/royale/bots/blunders.cpp)
target_include_directories(soak PRIVATE ../tests)
target_link_libraries(soak PRIVATE ringfall_play)

add_executable(replay_bench replay.cpp)
target_link_libraries(replay_bench PRIVATE ringfall_play)

add_executable(realism_trials realism_trials.cpp)
target_link_libraries(realism_trials PRIVATE ringfall_lab)

add_executable(logs_bench logs.cpp)
target_link_libraries(logs_bench PRIVATE ringfall_io)
target_compile_definitions(logs_bench PRIVATE PROGRAM="$<TARGET_FILE:ringfall>")
add_dependencies(logs_bench ringfall)

add_executable(network network.cpp)
target_link_libraries(network PRIVATE ringfall_netsim)
target_compile_definitions(network PRIVATE BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_executable(indexes_bench indexes.cpp)
target_link_libraries(indexes_bench PRIVATE ringfall_modes)

add_executable(cells_bench cells.cpp)
target_link_libraries(cells_bench PRIVATE ringfall_play)
target_compile_definitions(cells_bench PRIVATE FLOOR="$<TARGET_FILE:floor>")
add_dependencies(cells_bench floor)

add_executable(dodger dodger.cpp ../tests/modes/tanks/bots/fields.cpp)
target_include_directories(dodger PRIVATE ../tests)
target_link_libraries(dodger PRIVATE ringfall_play)
