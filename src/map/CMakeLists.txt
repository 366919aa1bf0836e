ringfall_layer(map
    SOURCES layers.cpp map.cpp regions.cpp trace.cpp
    USES ringfall_core)
