include(Embed)
file(GLOB shipped CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/scenarios/*.json")
ringfall_embed(shipped_files.inc ${shipped})

ringfall_layer(scenario COLD
    SOURCES
        document.cpp
        game.cpp
        json_schema.cpp
        map_file.cpp
        map_source.cpp
        overrides.cpp
        read_keys.cpp
        seating.cpp
        shipped.cpp
        warnings.cpp
        write_keys.cpp
    USES ringfall_bots ringfall_io)
target_include_directories(ringfall_scenario PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
