set(build_name "${CMAKE_CURRENT_BINARY_DIR}/build_name.cpp")
add_custom_target(ringfall_build_name
    COMMAND "${CMAKE_COMMAND}" "-DVERSION=${PROJECT_VERSION}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
        "-DOUTPUT=${build_name}" -P "${PROJECT_SOURCE_DIR}/cmake/BuildName.cmake"
    BYPRODUCTS "${build_name}" COMMENT "Naming the build" VERBATIM)
set_source_files_properties("${build_name}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

ringfall_layer(replay
    SOURCES describe.cpp diff.cpp fork.cpp golden.cpp header.cpp json_changes.cpp playback.cpp
        recorder.cpp replay.cpp selftest.cpp stage.cpp state_diff.cpp translation.cpp verify.cpp
        format/chunks.cpp format/documents.cpp format/keyframe.cpp format/land.cpp
        format/tick_block.cpp
        "${build_name}"
    USES ringfall_scenario
    PRIVATE ringfall::zstd)
add_dependencies(ringfall_replay ringfall_build_name)
