# What `cmake --install` installs, and the two Debian packages that hold the same.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS sowl COMPONENT sowl)
install(FILES desktop/sowl.desktop DESTINATION ${data}/applications COMPONENT sowl)
install(FILES desktop/sowl.xml DESTINATION ${data}/mime/packages COMPONENT sowl)
install(FILES icons/sowl.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT sowl)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME crowler)
install(TARGETS crowler)
# The editor looks for these beside its own folder.
install(DIRECTORY examples DESTINATION share/sowl)
install(DIRECTORY ../docs DESTINATION share/doc/sowl)
install(FILES sowl.schema.json DESTINATION share/sowl)
install(FILES completion/crowler.bash DESTINATION ${data}/bash-completion/completions RENAME crowler)
install(FILES completion/_crowler DESTINATION ${data}/zsh/vendor-completions)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

file(READ ../LICENSE licence)
file(READ NOTICES.md notices)
file(CONFIGURE OUTPUT copyright @ONLY CONTENT "${licence}\n${notices}
On Debian, the texts of the GPL, the LGPL and the Apache licence are in
/usr/share/common-licenses/GPL, /usr/share/common-licenses/LGPL and
/usr/share/common-licenses/Apache-2.0.\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../LICENSE NOTICES.md)

# Debian requires a mail address, and a changelog in its own format.
set(SOWL_MAINTAINER "The SOWL developers <nobody@example.org>" CACHE STRING "Who answers for the packages")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(CONFIGURE OUTPUT changelog @ONLY CONTENT "sowl (${PROJECT_VERSION}) unstable; urgency=medium\n
  * See /usr/share/doc/sowl/CHANGELOG.md.\n
 -- ${SOWL_MAINTAINER}  ${today}\n")
execute_process(COMMAND gzip -9nfk changelog WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
foreach(package crowler sowl)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz
        DESTINATION ${data}/doc/${package} COMPONENT ${package})
endforeach()

# systemd looks in lib/ under the system's prefixes, and in share/ under ~/.local.
install(CODE "set(units \"${CMAKE_CURRENT_SOURCE_DIR}/systemd/\")")
install(CODE [[
    set(folder share)
    if(CMAKE_INSTALL_PREFIX MATCHES "/usr(/local)?$")
        set(folder lib)
    endif()
    file(INSTALL "${units}" DESTINATION "${CMAKE_INSTALL_PREFIX}/${folder}/systemd/user")
]])

# Each man page is made of the program's own help.
find_program(HELP2MAN_PROGRAM help2man REQUIRED)
function(man_page program summary)
    string(JOIN - page ${program} ${ARGN})
    string(JOIN " " help_option ${ARGN} --help)
    add_custom_command(
        OUTPUT ${page}.1.gz
        COMMAND ${CMAKE_COMMAND} -E env LANGUAGE=en ${HELP2MAN_PROGRAM} --no-info --name=${summary} --source=SOWL
            --version-string=${PROJECT_VERSION} --help-option=${help_option}
            --include=${CMAKE_CURRENT_SOURCE_DIR}/manual.h2m --output=${page}.1 $<TARGET_FILE:${program}>
        COMMAND sed -i -e "/^.TH/s/ [A-Z]* / \\U${page} /" -e "1,6s/^${program} /${page} /" ${page}.1
        COMMAND gzip -9nf ${page}.1
        DEPENDS ${program} manual.h2m
        VERBATIM
    )
    target_sources(man_pages PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${page}.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
        COMPONENT ${program})
endfunction()
add_custom_target(man_pages ALL)
man_page(sowl "editor that turns web sites into linked data")
man_page(crowler "run a SOWL scenario, and write RDF")
man_page(crowler "check a SOWL scenario" check)
man_page(crowler "write a SOWL scenario for a page" draft)
man_page(crowler "mend a SOWL scenario after a redesign" repair)
man_page(crowler "write the RDF that addresses and files hold" harvest)
man_page(crowler "run SPARQL over files and addresses" query)
man_page(crowler "check RDF against SHACL shapes" validate)
man_page(crowler "keep a registry of changed RDF documents" ping-server)
man_page(crowler "make visits for a run on PostgreSQL" worker)
man_page(crowler "show how far a run is" status)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${SOWL_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turns web sites into linked data")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# These depend on what is loaded or run, and so not found by linking.
set(CPACK_DEBIAN_CROWLER_PACKAGE_NAME crowler)
set(CPACK_DEBIAN_CROWLER_DESCRIPTION "The crawler runs SOWL scenarios from the console, and writes RDF.")
set(CPACK_DEBIAN_CROWLER_PACKAGE_DEPENDS "ca-certificates, qt6-translations-l10n")
set(CPACK_DEBIAN_CROWLER_PACKAGE_RECOMMENDS "chromium-headless-shell, chromium-sandbox, fonts-dejavu-core, gnumeric")
set(CPACK_DEBIAN_CROWLER_PACKAGE_SUGGESTS "libimage-exiftool-perl, xsltproc, postgresql")
set(CPACK_DEBIAN_CROWLER_PACKAGE_REPLACES "sowl (<= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_SOWL_PACKAGE_NAME sowl)
set(CPACK_DEBIAN_SOWL_DESCRIPTION "The editor builds scenarios from page elements and ontology terms.")
string(JOIN ", " CPACK_DEBIAN_SOWL_PACKAGE_DEPENDS "crowler (= ${PROJECT_VERSION})" chromium-headless-shell
    chromium-sandbox libqt6webenginecore6-bin qt6-qpa-plugins fonts-dejavu-core graphviz gnumeric)
include(CPack)
