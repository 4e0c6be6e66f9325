# Data that npm delivers, in the versions of the lock file. None of the packages' code is run.
set(modules ${CMAKE_CURRENT_BINARY_DIR}/node_modules)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package-lock.json)
file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/package-lock.json lock)
if(NOT EXISTS ${modules}/${lock}.installed)
    find_program(NPM_PROGRAM npm REQUIRED)
    file(COPY package.json package-lock.json DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
    execute_process(COMMAND ${NPM_PROGRAM} ci --ignore-scripts --legacy-peer-deps --prefer-offline --no-audit --no-fund
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    file(TOUCH ${modules}/${lock}.installed)
endif()

# A library that holds the files which match PATTERN as :/NAME/FILE. Its user calls Q_INIT_RESOURCE(NAME).
function(embed name pattern)
    file(GLOB files ${modules}/${pattern})
    list(TRANSFORM files REPLACE "^.*/([^/]+)$" "<file alias=\"\\1\">\\0</file>")
    list(JOIN files "\n" files)
    file(CONFIGURE OUTPUT ${name}.qrc CONTENT [[<RCC><qresource prefix="/@name@">@files@</qresource></RCC>]] @ONLY)
    qt_add_resources(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc)
    add_library(${name} STATIC ${source})
    target_link_libraries(${name} PRIVATE Qt6::Core)
endfunction()

embed(lucide lucide-static/icons/*.svg)
embed(vocabularies @vocabulary/*/*.nq)
embed(entities entities/lib/maps/[el]*.json)
