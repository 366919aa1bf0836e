ringfall_layer(map
    SOURCES layers.cpp map.cpp regions.cpp trace.cpp
        import/file.cpp import/moving_ai.cpp
    USES ringfall_core)
