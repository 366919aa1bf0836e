find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

# With GCC's own threshold, a twelfth of the build goes to collecting its garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)

if(MINGW)
    # GCC spills AVX registers as if the stack were aligned to 32 bytes, which on Windows it is not.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
    # GCC trusts an inline function to spare the registers that this unit's copy spares, but the
    # linker may keep another unit's copy.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
    # A whole layer has more sections than an ordinary object file can hold.
    add_compile_options(-Wa,-mbig-obj)
    # Limits on nesting are chosen for Linux's stack of 8 MiB.
    add_link_options(LINKER:--stack,8388608)
endif()

function(ringfall_warnings target)
    # Designated initialisers that leave members at their defaults are the house style.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow -Wno-missing-field-initializers
        $<$<BOOL:${RINGFALL_WERROR}>:-Werror>)
endfunction()

# Sets `result` to the C++ files below the current folder whose paths match one regular expression
# and not another.
function(ringfall_find_files result wanted unwanted)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.hpp)
    list(FILTER files INCLUDE REGEX "${wanted}")
    if(unwanted)
        list(FILTER files EXCLUDE REGEX "${unwanted}")
    endif()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Gives each mode that matches a regular expression its own unit of compilation, and puts the
# target's other files into one more.
function(ringfall_group_by_mode target modes)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(files ${target} SOURCES)
    foreach(file IN LISTS files)
        set(group all)
        if(file MATCHES "^modes/(${modes})/")
            set(group ${CMAKE_MATCH_1})
        endif()
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Precompiled headers serve only units with the same flags, so the first hot layer makes them for
# the hot ones, and the first cold layer, with the JSON library, for the cold ones.
function(ringfall_precompile name cold)
    set(headers <algorithm> <functional> <map> <memory> <mutex> <optional> <ranges> <set> <span>
        <variant> <fmt/format.h>)
    set(maker core)
    if(cold)
        list(APPEND headers <filesystem> <nlohmann/json.hpp>)
        set(maker io)
    endif()
    if(name STREQUAL maker)
        target_precompile_headers(ringfall_${name} PRIVATE ${headers})
    else()
        target_precompile_headers(ringfall_${name} REUSE_FROM ringfall_${maker})
    endif()
endfunction()

function(ringfall_library name cold)
    add_library(ringfall_${name} STATIC)
    target_include_directories(ringfall_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    ringfall_warnings(ringfall_${name})
    if(cold)
        target_compile_options(ringfall_${name} PRIVATE $<$<CONFIG:Release>:-O1>
            $<$<CXX_COMPILER_ID:GNU>:-fno-inline-functions-called-once>)
    endif()
endfunction()

# ringfall_layer(name [COLD] [NO_PRECOMPILE] [JOINS layer] [FILES regex] [EXCEPT regex]
#                [USES layers] [PUBLIC libraries] [PRIVATE libraries])
# Its files are those of the folder of its name, unless FILES says otherwise. A cold layer runs once
# a command or once a match, so it is built for a quick compile. A layer that joins another is
# compiled in that one's library and unit, which saves the seconds that a unit spends on templates.
function(ringfall_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer
        "COLD;NO_PRECOMPILE" "JOINS;FILES;EXCEPT" "USES;PUBLIC;PRIVATE")
    if(NOT layer_FILES)
        set(layer_FILES "^${name}/")
    endif()
    ringfall_find_files(files "${layer_FILES}" "${layer_EXCEPT}")
    if(layer_JOINS)
        set(target ringfall_${layer_JOINS})
        add_library(ringfall_${name} INTERFACE)
        target_link_libraries(ringfall_${name} INTERFACE ${target})
    else()
        set(target ringfall_${name})
        ringfall_library(${name} "${layer_COLD}")
        if(RINGFALL_PRECOMPILE AND NOT layer_NO_PRECOMPILE)
            ringfall_precompile(${name} "${layer_COLD}")
        endif()
    endif()
    target_sources(${target} PRIVATE ${files})
    ringfall_group_by_mode(${target} royale)

    set(allowed ${name})
    foreach(used IN LISTS layer_USES)
        get_target_property(below ringfall_${used} RINGFALL_ALLOWED_LAYERS)
        list(APPEND allowed ${below})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(ringfall_${name} PROPERTIES RINGFALL_ALLOWED_LAYERS "${allowed}")
    set_property(DIRECTORY APPEND_STRING PROPERTY RINGFALL_LAYER_LIST
        "list(APPEND layers ${name})\nset(${name}_files ${files})\nset(${name}_uses ${allowed})\n")

    list(TRANSFORM layer_USES PREPEND ringfall_)
    list(REMOVE_ITEM layer_USES ${target})
    target_link_libraries(${target} PUBLIC ${layer_USES} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()

# Makes the build fail when a file includes a header of a layer that its own does not use.
function(ringfall_check_layers)
    get_directory_property(list RINGFALL_LAYER_LIST)
    set(list_file "${CMAKE_CURRENT_BINARY_DIR}/layers.cmake")
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/layers.checked")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckLayers.cmake")
    file(CONFIGURE OUTPUT "${list_file}" CONTENT "${list}")
    ringfall_find_files(files . "")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DLAYERS=${list_file}" "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}"
            -P "${script}"
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS ${files} "${list_file}" "${script}" COMMENT "Checking the layers" VERBATIM)
    add_custom_target(ringfall_check_layers DEPENDS "${stamp}")
    add_dependencies(ringfall ringfall_check_layers)
endfunction()
