ringfall_layer(export COLD
    SOURCES export.cpp sheet_database.cpp sheets.cpp
    USES ringfall_replay
    PRIVATE SQLite::SQLite3)
