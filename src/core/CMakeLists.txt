ringfall_layer(core
    SOURCES angle.cpp decimal.cpp geometry.cpp grid.cpp hash.cpp quadtree.cpp
    USES fmt::fmt
    PRIVATE ringfall::xxhash)
