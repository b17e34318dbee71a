# The teaching: QtCore and QtGui, no QML.
sightline_files(sources *.cpp *.h)
add_library(chapters STATIC ${sources})
target_link_libraries(chapters PUBLIC renderers words Qt6::Gui PRIVATE formats)

sightline_files(texts *.md)
qt_add_resources(chapters texts PREFIX /chapters FILES ${texts})
