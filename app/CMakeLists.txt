# The command line, export, and the types that QML is given.
sightline_files(sources *.cpp *.h)
list(REMOVE_ITEM sources main.cpp)
qt_add_library(app STATIC)
set_target_properties(app PROPERTIES AUTOMOC ON)
qt_add_qml_module(app URI Sightline.App VERSION 1.0 RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules/Sightline/App DEPENDENCIES QtQuick SOURCES ${sources})
target_include_directories(app PRIVATE window window/classroom window/learning progress) # The generated registration includes headers by their bare names.
target_compile_definitions(app PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(app PUBLIC chapters Qt6::Quick Qt6::Widgets PRIVATE Qt6::QuickControls2 Qt6::Svg GIF::GIF)

sightline_files(web export/web/*)
qt_add_resources(app web PREFIX / FILES ${web})
