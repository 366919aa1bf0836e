ringfall_layer(map
    SOURCES evenness.cpp ground_hit.cpp layers.cpp map.cpp regions.cpp skyline.cpp trace.cpp
        import/heightmap.cpp import/import.cpp import/moving_ai.cpp
        import/tiled.cpp import/tiled_data.cpp import/tiled_document.cpp import/tiled_roles.cpp
        island/brush.cpp island/field.cpp island/ground.cpp island/houses.cpp island/island.cpp
        island/relief.cpp island/rivers.cpp island/roads.cpp island/router.cpp island/sites.cpp
    USES ringfall_core
    PRIVATE ringfall_io PNG::PNG ZLIB::ZLIB ringfall::zstd)
