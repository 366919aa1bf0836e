ringfall_layer(lab COLD
    SOURCES batch.cpp compare.cpp compare_json.cpp csv.cpp expect.cpp figure_text.cpp gauges.cpp
        metrics.cpp observer.cpp origin.cpp outliers.cpp places.cpp record.cpp runner.cpp search.cpp
        seeds.cpp statistics.cpp summary.cpp summary_json.cpp sweep.cpp targets.cpp tune.cpp
        variations.cpp zones.cpp
        import/import.cpp import/input.cpp import/log.cpp import/log_columns.cpp
        import/json_list.cpp import/json_rows.cpp import/pubg_match.cpp
        import/pubg_telemetry.cpp import/sheet.cpp import/values.cpp
        store/merge.cpp store/reader.cpp store/schema.cpp store/sqlite.cpp store/writer.cpp
    USES ringfall_replay
    PRIVATE SQLite::SQLite3 Threads::Threads ZLIB::ZLIB)
