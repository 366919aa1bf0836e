ringfall_layer(nav
    SOURCES atlas.cpp block.cpp course.cpp exact.cpp fast.cpp field.cpp gates.cpp jumps.cpp
        near_search.cpp router.cpp straight.cpp
    USES ringfall_map)
