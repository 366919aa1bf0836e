# What `cmake --install` and `cpack` deliver.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(SKBUILD)
    # The compiled part of the Python package. A wheel holds no links, so the library has one name.
    install(FILES "$<TARGET_FILE:ringfall_api>" DESTINATION ringfall/lib RENAME libringfall.so
        COMPONENT python)
    install(TARGETS ringfall DESTINATION ringfall/bin COMPONENT python)
    return()
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
    # The programs of whoever fetched the library need it wherever they are installed.
    install(TARGETS ringfall_api LIBRARY NAMELINK_SKIP)
    return()
endif()

if(WIN32)
    # One folder with the program at its top, to be unpacked anywhere.
    set(RINGFALL_LICENCES "" CACHE PATH "A folder with the licences of the libraries that are linked")
    install(TARGETS ringfall RUNTIME DESTINATION .)
    install(FILES README.md LICENSE tools/example_bot.py DESTINATION .)
    install(DIRECTORY docs scenarios DESTINATION .)
    if(RINGFALL_LICENCES)
        install(DIRECTORY "${RINGFALL_LICENCES}/" DESTINATION licences)
    endif()
    set(CPACK_GENERATOR ZIP)
    set(CPACK_SYSTEM_NAME windows-x64)
    set(CPACK_STRIP_FILES ON)
    include(CPack)
    return()
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/ringfall")
install(TARGETS ringfall_api EXPORT ringfall INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT ringfall NAMESPACE ringfall:: FILE ringfall-config.cmake
    DESTINATION "${package_folder}")
write_basic_package_version_file(ringfall-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/ringfall-config-version.cmake" DESTINATION "${package_folder}")
install(FILES LICENSE TYPE DOC RENAME copyright)
if(NOT RINGFALL_PROGRAM)
    return()
endif()

set(shared "${CMAKE_INSTALL_DATADIR}")
install(TARGETS ringfall)
install(DIRECTORY scenarios DESTINATION "${shared}/ringfall")
install(PROGRAMS tools/example_bot.py tools/slurm-batch DESTINATION "${shared}/ringfall")
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# Installs what the program prints for these arguments.
function(ringfall_install_output name destination)
    set(file "${PROJECT_BINARY_DIR}/generated/${name}")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/generated")
    add_custom_command(OUTPUT "${file}" COMMAND ringfall ${ARGN} > "${file}" DEPENDS ringfall)
    add_custom_target(generate_${name} ALL DEPENDS "${file}")
    install(FILES "${file}" DESTINATION "${destination}")
endfunction()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    ringfall_install_output(ringfall.1 "${CMAKE_INSTALL_MANDIR}/man1" manual --format man)
    ringfall_install_output(ringfall.bash "${shared}/bash-completion/completions" completion bash)
    ringfall_install_output(_ringfall "${shared}/zsh/vendor-completions" completion zsh)
    ringfall_install_output(ringfall.fish "${shared}/fish/vendor_completions.d" completion fish)
    ringfall_install_output(ringfall.schema.json "${shared}/ringfall" schema)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ringfall project")
set(CPACK_PACKAGE_DESCRIPTION
    "Plays whole matches from a scenario and a seed, writes replays that are\nbit-exact on every machine, and batches matches for pacing statistics.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, sqlite3")
include(CPack)
