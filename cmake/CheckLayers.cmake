# A script: fails if a file below SOURCE includes a header of a layer that its own does not use.
# The file LAYERS sets `layers`, and NAME_files and NAME_uses for each.
cmake_minimum_required(VERSION 3.25)
include("${LAYERS}")

foreach(layer IN LISTS layers)
    foreach(file IN LISTS ${layer}_files)
        set(layer_of_${file} ${layer})
    endforeach()
endforeach()

foreach(layer IN LISTS layers)
    foreach(file IN LISTS ${layer}_files)
        file(STRINGS "${SOURCE}/${file}" lines REGEX "^#include \".*\\.hpp\"")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "^#include \"(.*)\".*" "\\1" header "${line}")
            if(NOT "${layer_of_${header}}" IN_LIST ${layer}_uses)
                message(SEND_ERROR "${file} includes ${header}, but the layer ${layer} does not "
                    "use the layer ${layer_of_${header}}")
            endif()
        endforeach()
    endforeach()
endforeach()
