# The editor's time is spent in Qt and the crawler, and this builds a third faster.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_subdirectory(authoring)

add_library(editor STATIC)
add_folders(editor model/* panels/*)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_link_libraries(editor PUBLIC authoring browser Qt6::Widgets Qt6::Network)
# Few files use them, and the rest need not have their flags.
target_link_libraries(editor INTERFACE $<LINK_ONLY:Qt6::Svg> $<LINK_ONLY:lucide>)
target_precompile_headers(editor PRIVATE ${CORE_HEADERS} <set> <nlohmann/json.hpp> <QAbstractItemView> <QAction>
    <QApplication> <QBoxLayout> <QDialog> <QDropEvent> <QLabel> <QLineEdit> <QMenu> <QTimer> <QUrl>)
