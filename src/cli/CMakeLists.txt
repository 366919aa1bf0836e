ringfall_layer(cli
    SOURCES account.cpp arguments.cpp output.cpp program.cpp scenario_options.cpp
        playing.cpp report_options.cpp results_text.cpp
        commands/batch.cpp
        commands/compare.cpp
        commands/import.cpp
        commands/report.cpp
        commands/sweep.cpp
        commands/tune.cpp
        commands/zones.cpp
        diff_report.cpp junit.cpp replay_options.cpp replay_summary.cpp
        commands/check.cpp
        commands/verify.cpp
        commands/diff.cpp
        commands/golden.cpp
        commands/inspect.cpp
        commands/events.cpp
        commands/export.cpp
        commands/fork.cpp
        commands/repair.cpp
        commands/selftest.cpp
        commands/run.cpp
        commands/view.cpp
        commands/snapshot.cpp
        commands/heatmap.cpp
    USES ringfall_export ringfall_view
    PRIVATE CLI11::CLI11 Threads::Threads)
target_compile_definitions(ringfall_cli PRIVATE RINGFALL_VERSION="${PROJECT_VERSION}")
# Parsing a command line is not worth the optimiser's time.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(ringfall main.cpp)
target_link_libraries(ringfall PRIVATE ringfall_cli)
ringfall_warnings(ringfall)
set_target_properties(ringfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
