ringfall_layer(view
    SOURCES image.cpp map_picture.cpp png.cpp
    USES ringfall_map
    PRIVATE PNG::PNG)
