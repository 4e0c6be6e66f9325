add_subdirectory(npm)

qt_add_resources(sowl icons PREFIX / FILES icons/sowl.svg)

file(GLOB_RECURSE examples RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS examples/*)
foreach(example IN LISTS examples)
    configure_file(${example} ${PROJECT_BINARY_DIR}/share/sowl/${example} COPYONLY)
endforeach()

include(Package.cmake)
