# The layers, from the ground up. docs/architecture.md says what each is for.
include(Embed)

ringfall_layer(core PUBLIC fmt::fmt PRIVATE ringfall::xxhash)
if(XXH3_DISPATCHES)
    target_compile_definitions(ringfall_core PUBLIC RINGFALL_XXH3_DISPATCH)
endif()
if(WIN32)
    ringfall_layer(platform COLD NO_PRECOMPILE EXCEPT "/posix/" USES core PRIVATE crypt32)
else()
    ringfall_layer(platform COLD NO_PRECOMPILE EXCEPT "/windows/" USES core
        PRIVATE Iconv::Iconv ringfall::resolv Threads::Threads)
endif()
ringfall_layer(io COLD USES platform PUBLIC nlohmann_json::nlohmann_json
    PRIVATE ringfall::utf8cpp Threads::Threads ZLIB::ZLIB ringfall::zstd)

ringfall_layer(map EXCEPT "^map/import/" USES core)
ringfall_layer(map_import COLD FILES "^map/import/" USES map io
    PRIVATE EXPAT::EXPAT PNG::PNG ZLIB::ZLIB ringfall::zstd)
ringfall_layer(nav USES map)

ringfall_layer(engine EXCEPT "/bots/" USES map)
target_compile_definitions(ringfall_engine PRIVATE $<$<CONFIG:Debug>:RINGFALL_CHECK_INVARIANTS>)
ringfall_layer(modes EXCEPT "/bots[/.]" USES engine)
ringfall_layer(bots FILES "^(engine|modes)/(.*/)?bots/|^modes/bots" USES modes nav)

file(GLOB shipped CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/scenarios/*.json")
ringfall_embed(shipped_files.inc ${shipped})
file(GLOB policies CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/policies/*.json")
ringfall_embed(shipped_policies.inc ${policies})
ringfall_layer(scenario COLD USES modes map_import)
target_include_directories(ringfall_scenario PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

ringfall_layer(replay JOINS scenario USES scenario PRIVATE ringfall::zstd)
set(build_name "${CMAKE_CURRENT_BINARY_DIR}/build_name.cpp")
add_custom_target(ringfall_build_name
    COMMAND "${CMAKE_COMMAND}" "-DVERSION=${PROJECT_VERSION}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
        "-DOUTPUT=${build_name}" -P "${PROJECT_SOURCE_DIR}/cmake/BuildName.cmake"
    BYPRODUCTS "${build_name}" COMMENT "Naming the build" VERBATIM)
target_sources(ringfall_scenario PRIVATE "${build_name}")
add_dependencies(ringfall_scenario ringfall_build_name)

file(GLOB populations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/scenarios/populations/*.json")
ringfall_embed(population_files.inc ${populations})
ringfall_layer(play JOINS scenario USES replay bots)
if(RINGFALL_PROBE)
    return()
endif()

ringfall_layer(external JOINS scenario USES replay nav)
ringfall_layer(learn USES play PRIVATE Threads::Threads)
add_subdirectory(api)
if(NOT RINGFALL_PROGRAM)
    return()
endif()

ringfall_layer(logs COLD USES replay PRIVATE ringfall::fast_float)
ringfall_layer(sqlite COLD USES io PRIVATE SQLite::SQLite3)
ringfall_embed(real_sets.inc "${CMAKE_CURRENT_SOURCE_DIR}/lab/studies/realism/real_sets.json")
ringfall_layer(lab COLD USES play sqlite PRIVATE ringfall::boost ringfall::fast_float)
target_include_directories(ringfall_lab PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# uBLAS's self-checks would make a debug build throw where a release gives an answer.
target_compile_definitions(ringfall_lab PRIVATE BOOST_UBLAS_NDEBUG)
ringfall_layer(export COLD USES lab)
ringfall_layer(net USES modes PRIVATE ringfall::zstd)
ringfall_layer(netsim COLD USES net lab)

ringfall_embed(report_style.inc "${CMAKE_CURRENT_SOURCE_DIR}/view/report/report.css")
file(GLOB_RECURSE viewer_page CONFIGURE_DEPENDS
    view/viewer/page/*.html view/viewer/page/*.css view/viewer/page/*.js)
ringfall_embed(viewer_page.inc ${viewer_page})
ringfall_embed(palette.inc "${CMAKE_CURRENT_SOURCE_DIR}/view/viewer/page/palette.js")
ringfall_layer(view JOINS netsim USES netsim PRIVATE PNG::PNG ZLIB::ZLIB)
target_include_directories(ringfall_netsim PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")

if(RINGFALL_SERVE)
    ringfall_layer(sockets COLD NO_PRECOMPILE FILES "^serve/sockets/"
        PRIVATE ringfall::boost Threads::Threads)
    # Beast is slow to optimise, and the time of a message goes to the system's calls.
    target_compile_options(ringfall_sockets PRIVATE -O0)
    target_compile_definitions(ringfall_sockets PRIVATE
        BOOST_ASIO_DISABLE_CONCEPTS BOOST_ASIO_NO_DEPRECATED
        BOOST_ASIO_HAS_STD_INVOKE_RESULT)  # or Boost 1.74 takes result_of, which libc++ has dropped

    file(GLOB_RECURSE game_page CONFIGURE_DEPENDS serve/page/*.*)
    ringfall_embed(game_page.inc ${game_page})
    ringfall_layer(serve COLD EXCEPT "/sockets/" USES external sockets view
        PRIVATE ringfall::sodium ringfall::utf8cpp Threads::Threads)
    target_compile_definitions(ringfall_serve INTERFACE RINGFALL_SERVE)
    # So that an edit of the page compiles nothing else.
    set_source_files_properties(serve/web/page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    ringfall_layer(cli COLD EXCEPT "main.cpp" USES export logs serve PRIVATE CLI11::CLI11)
else()
    ringfall_layer(cli COLD EXCEPT "main.cpp|/commands/serve/" USES export external logs view
        PRIVATE CLI11::CLI11)
endif()
target_compile_definitions(ringfall_cli PRIVATE RINGFALL_VERSION="${PROJECT_VERSION}")
# Parsing a command line is not worth the optimiser's time.
set_source_files_properties(cli/arguments.cpp PROPERTIES
    COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

add_executable(ringfall cli/main.cpp)
target_link_libraries(ringfall PRIVATE ringfall_cli)
ringfall_warnings(ringfall)
set_target_properties(ringfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

ringfall_check_layers()
