# The algorithms: plain C++, no Qt.
sightline_files(sources *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "^formats/")
add_library(renderers STATIC ${sources})
target_link_libraries(renderers PUBLIC glm::glm PRIVATE TBB::tbb)

sightline_files(sources formats/*.cpp formats/*.h)
add_library(formats STATIC ${sources})
target_link_libraries(formats PUBLIC renderers words PRIVATE Qt6::Gui assimp::assimp)
