add_subdirectory(npm)

qt_add_resources(sowl icons PREFIX / FILES icons/sowl.svg)

file(GLOB_RECURSE examples RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS examples/*)
foreach(example IN LISTS examples)
    configure_file(${example} ${PROJECT_BINARY_DIR}/share/sowl/${example} COPYONLY)
endforeach()

# The editor finds its manual in a build as it does once it is installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/sowl)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/doc/sowl/docs SYMBOLIC)

include(Package.cmake)
