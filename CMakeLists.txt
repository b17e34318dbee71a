cmake_minimum_required(VERSION 3.22)
project(Sightline VERSION 0.2.0 DESCRIPTION "How computers learned to draw 3D" LANGUAGES C CXX)

option(SIGHTLINE_TESTS "Build the tests and benchmarks" OFF)
option(SIGHTLINE_STRICT "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets Quick QuickControls2 LinguistTools)
find_package(glm REQUIRED)
find_package(TBB REQUIRED)
find_package(assimp REQUIRED)
find_package(GIF REQUIRED)

include(cmake/Conventions.cmake)

# Dependencies point one way: qml → app → chapters → renderers.
add_subdirectory(words)
add_subdirectory(renderers)
add_subdirectory(chapters)
add_subdirectory(app)
add_subdirectory(qml)

qt_add_executable(sightline app/main.cpp)
target_link_libraries(sightline PRIVATE views viewsplugin)

if(SIGHTLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
