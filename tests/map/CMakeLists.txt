ringfall_tests(map
    SOURCES heightmap_test.cpp import_test.cpp island_test.cpp map_test.cpp tiled_test.cpp
        trace_test.cpp
    USES PNG::PNG ZLIB::ZLIB ringfall::zstd)
