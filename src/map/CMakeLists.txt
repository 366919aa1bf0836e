ringfall_layer(map
    SOURCES ground_hit.cpp layers.cpp map.cpp regions.cpp skyline.cpp trace.cpp
        import/file.cpp import/moving_ai.cpp
        island/brush.cpp island/field.cpp island/ground.cpp island/houses.cpp island/island.cpp
        island/relief.cpp island/rivers.cpp island/roads.cpp island/router.cpp island/sites.cpp
    USES ringfall_core)
