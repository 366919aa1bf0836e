ringfall_layer(io
    SOURCES csv.cpp encoding.cpp input_file.cpp json.cpp json_text.cpp output_file.cpp text.cpp
    USES ringfall_core nlohmann_json::nlohmann_json)
