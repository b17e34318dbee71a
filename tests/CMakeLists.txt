find_package(Qt6 REQUIRED COMPONENTS Test QuickTest Xml)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

# One program for all suites, which links only once. `sightline-tests NAME` runs the suite in NAME_test.cpp.
sightline_files(suites *_test.cpp)
sightline_files(support support/*.cpp support/*.h)
qt_add_executable(sightline-tests ${suites} ${support})
set_target_properties(sightline-tests PROPERTIES AUTOMOC ON)
target_compile_definitions(sightline-tests PRIVATE
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM_PATH="$<TARGET_FILE:sightline>" CMAKE_PATH="${CMAKE_COMMAND}"
    LUPDATE_PATH="$<TARGET_FILE:Qt6::lupdate>")
target_link_libraries(sightline-tests PRIVATE views viewsplugin formats Qt6::Test Qt6::QuickTest Qt6::Svg Qt6::Xml
    rapidcheck TBB::tbb)
add_dependencies(sightline-tests sightline)

foreach(file ${suites})
    string(REGEX REPLACE ".*/|_test.cpp" "" name ${file})
    add_test(NAME ${name} COMMAND sightline-tests ${name})
endforeach()
add_test(NAME qml COMMAND sightline-tests qml)

sightline_files(benchmarks bench/*.cpp bench/*.h)
qt_add_executable(sightline-bench ${benchmarks})
target_link_libraries(sightline-bench PRIVATE views viewsplugin benchmark::benchmark)
