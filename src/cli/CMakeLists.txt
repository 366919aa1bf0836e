ringfall_layer(cli COLD
    SOURCES
        account.cpp
        arguments.cpp
        bot_options.cpp
        completion.cpp
        diff_report.cpp
        gate.cpp
        junit.cpp
        manual.cpp
        net_options.cpp
        output.cpp
        output_option.cpp
        playing.cpp
        program.cpp
        replay_options.cpp
        replay_summary.cpp
        report_options.cpp
        results_text.cpp
        scenario_options.cpp
        commands/batch.cpp
        commands/check.cpp
        commands/compare.cpp
        commands/completion.cpp
        commands/demo.cpp
        commands/diff.cpp
        commands/events.cpp
        commands/export.cpp
        commands/fork.cpp
        commands/golden.cpp
        commands/heatmap.cpp
        commands/import.cpp
        commands/init.cpp
        commands/inspect.cpp
        commands/manual.cpp
        commands/map.cpp
        commands/netsim.cpp
        commands/path.cpp
        commands/plan.cpp
        commands/repair.cpp
        commands/report.cpp
        commands/run.cpp
        commands/scenarios.cpp
        commands/schema.cpp
        commands/selftest.cpp
        commands/snapshot.cpp
        commands/sweep.cpp
        commands/tune.cpp
        commands/verify.cpp
        commands/view.cpp
        commands/zones.cpp
    USES ringfall_export ringfall_external ringfall_view
    PRIVATE CLI11::CLI11 Threads::Threads)
target_compile_definitions(ringfall_cli PRIVATE RINGFALL_VERSION="${PROJECT_VERSION}")
# Parsing a command line is not worth the optimiser's time.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(ringfall main.cpp)
target_link_libraries(ringfall PRIVATE ringfall_cli)
ringfall_warnings(ringfall)
set_target_properties(ringfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
