# Views only.
sightline_files(views *.qml)
qt_add_library(views STATIC)
set_target_properties(views PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(views URI Sightline.Views VERSION 1.0 RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules/Sightline/Views IMPORT_PATH ${PROJECT_BINARY_DIR}/modules
    QML_FILES ${views})
target_link_libraries(views PUBLIC app appplugin)
