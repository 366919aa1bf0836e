find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

function(ringfall_warnings target)
    # Designated initialisers that leave members at their defaults are the house style.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow -Wno-missing-field-initializers
        $<$<BOOL:${RINGFALL_WERROR}>:-Werror>)
endfunction()

# ringfall_layer(name [COLD] SOURCES ... [USES public libraries] [PRIVATE private libraries])
# A cold layer runs once a command or once a match, so it is built for a quick compile.
function(ringfall_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "COLD" "" "SOURCES;USES;PRIVATE")
    add_library(ringfall_${name} STATIC ${layer_SOURCES})
    target_include_directories(ringfall_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(ringfall_${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
    ringfall_warnings(ringfall_${name})
    if(layer_COLD)
        target_compile_options(ringfall_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# Adds every subfolder, one for each mode, as a unit of compilation of its own.
function(ringfall_add_modes target)
    get_target_property(shared ${target} SOURCES)
    if(shared)
        set_source_files_properties(${shared} PROPERTIES UNITY_GROUP shared)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    foreach(source ${sources})
        if(source MATCHES "^([^/]+)/")
            target_sources(${target} PRIVATE ${source})
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()
