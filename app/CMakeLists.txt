add_library(language STATIC Translations.cpp)
target_link_libraries(language PUBLIC Qt6::Core INTERFACE translations $<TARGET_OBJECTS:translations>)

add_library(flags STATIC Flags.cpp FlagValues.cpp)
target_link_libraries(flags PUBLIC pingserver)

add_executable(crowler
    CommandLine.cpp
    Commands.cpp
    Console.cpp
    DraftCommand.cpp
    Help.cpp
    PingServerCommand.cpp
    QueryCommand.cpp
    RepairCommand.cpp
    RunCommand.cpp
    Sources.cpp
    StatusCommand.cpp
    ValidateCommand.cpp
    WorkerCommand.cpp
    WorkerSettings.cpp
    crowler.cpp
)
target_link_libraries(crowler PRIVATE authoring chromium flags language)
# It allocates in half the time. Sanitizers bring their own allocator.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    find_library(Mimalloc mimalloc REQUIRED)
    target_link_libraries(crowler PRIVATE ${Mimalloc})
endif()
target_precompile_headers(crowler PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QHostAddress>)

# A library, so that tests can open the window.
add_library(window STATIC AppearanceMenu.cpp LanguageMenu.cpp MainWindow.cpp PanelMenu.cpp WindowMenus.cpp)
set_target_properties(window PROPERTIES AUTOMOC ON)
target_link_libraries(window PUBLIC editor)

add_executable(sowl sowl.cpp)
target_link_libraries(sowl PRIVATE window language Qt6::Svg)
