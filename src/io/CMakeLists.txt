ringfall_layer(io
    SOURCES csv.cpp json.cpp output_file.cpp text.cpp
    USES ringfall_core nlohmann_json::nlohmann_json)
