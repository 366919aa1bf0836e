# ringfall_embed(OUTPUT FILE...) writes one C++ initialiser {"name", {"bytes", size}} for each file
# into the build folder, so that the program carries the files wherever it is copied.
function(ringfall_embed output)
    set(text "")
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        file(SIZE "${file}" size)
        file(READ "${file}" hex HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
        string(APPEND text "{\"${name}\", {\"${bytes}\", ${size}}},\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    file(GENERATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${output}" CONTENT "${text}")
endfunction()
