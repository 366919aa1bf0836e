ringfall_layer(sim
    SOURCES fields.cpp result.cpp scenario.cpp snapshot.cpp state_hash.cpp table.cpp
    USES ringfall_map)
