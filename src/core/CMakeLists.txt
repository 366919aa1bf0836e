ringfall_layer(core
    SOURCES angle.cpp decimal.cpp geometry.cpp grid.cpp hash.cpp quadtree.cpp strips.cpp
    USES fmt::fmt
    PRIVATE ringfall::xxhash)
if(XXH3_DISPATCHES)
    target_compile_definitions(ringfall_core PRIVATE RINGFALL_XXH3_DISPATCH)
endif()
