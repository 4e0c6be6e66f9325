# English is a translation too: it holds the plural forms.
qt_add_lrelease(crowler TS_FILES sowl_en.ts QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
foreach(program crowler sowl)
    add_dependencies(${program} crowler_lrelease)
    qt_add_resources(${program} ${program}_translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()

add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -pluralonly -no-obsolete -locations none -extensions cpp,h -I . ontology crawler browser editor app
            -ts translations/sowl_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
)
