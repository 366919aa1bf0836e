# Shared, with only the public header's symbols visible, so that its users need none of Ringfall's
# dependencies to compile and can reach nothing internal.
add_library(ringfall_api SHARED ringfall.cpp environment.cpp)
add_library(ringfall::ringfall ALIAS ringfall_api)
target_include_directories(ringfall_api PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(ringfall_api PUBLIC cxx_std_17)
target_link_libraries(ringfall_api PRIVATE ringfall_external ringfall_learn)
ringfall_warnings(ringfall_api)
set_target_properties(ringfall_api PROPERTIES
    OUTPUT_NAME ringfall
    EXPORT_NAME ringfall
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})
