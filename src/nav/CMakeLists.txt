ringfall_layer(nav
    SOURCES atlas.cpp block.cpp course.cpp field.cpp gates.cpp near_search.cpp router.cpp
        straight.cpp
    USES ringfall_map)
