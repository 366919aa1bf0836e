# A script, run at every build: writes OUTPUT, the definition of build_name(), from VERSION and the
# commit of the checkout SOURCE. The file is touched only when the name changes.
set(name "${VERSION}")
if(EXISTS "${SOURCE}/.git")
    execute_process(COMMAND git describe --always --dirty --abbrev=10 --exclude=*
        WORKING_DIRECTORY "${SOURCE}" OUTPUT_VARIABLE commit
        OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    if(commit)
        string(APPEND name "+${commit}")
    endif()
endif()
file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT "#include <string_view>
namespace ringfall {
std::string_view build_name() { return \"${name}\"; }
}
")
