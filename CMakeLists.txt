cmake_minimum_required(VERSION 3.25)
project(sowl VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Assertions stay on: a run that stops does less harm than one that writes wrong triples.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg WebEngineWidgets WebChannel Network Test LinguistTools)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Rdf REQUIRED IMPORTED_TARGET serd-0 libxml-2.0)
pkg_check_modules(Crawl REQUIRED IMPORTED_TARGET libcurl icu-uc icu-i18n pugixml libxxhash
    sqlite3 libpq libzstd libbrotlidec zlib gmime-3.0 libxml-2.0 libarchive)
pkg_check_modules(Sparql REQUIRED IMPORTED_TARGET gmp icu-uc icu-i18n)
pkg_check_modules(Domains REQUIRED IMPORTED_TARGET libpsl)
pkg_check_modules(Serve REQUIRED IMPORTED_TARGET libmicrohttpd)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-semantic-interposition)
# From version 13 on, GCC suspects every reference that is looked up by a temporary key.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options(-Wno-dangling-reference)
endif()
add_compile_definitions(QT_NO_FOREACH QT_NO_URL_CAST_FROM_STRING SOWL_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

set(CORE_HEADERS <algorithm> <functional> <map> <memory> <optional> <string> <unordered_map> <variant> <vector>
    <QCoreApplication> <QString> <QStringList>)

# Gives TARGET the C++ files of these folders.
function(add_folders target)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    target_sources(${target} PRIVATE ${sources})
endfunction()

add_subdirectory(ontology)
add_subdirectory(crawler)
add_subdirectory(browser)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
