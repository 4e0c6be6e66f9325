add_library(translations OBJECT)
target_link_libraries(translations PRIVATE Qt6::Core)
# English is a translation too: it holds the plural forms.
qt_add_lrelease(translations TS_FILES sowl_cs.ts sowl_en.ts QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# TranslationsTest scans the sources in the same way.
set(scan -silent -no-obsolete -locations none -extensions cpp,h -I . ontology crawler browser editor app)
set(LUPDATE_ARGUMENTS ${scan} PARENT_SCOPE)
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${scan} -ts translations/sowl_cs.ts
    COMMAND Qt6::lupdate ${scan} -pluralonly -ts translations/sowl_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
)
