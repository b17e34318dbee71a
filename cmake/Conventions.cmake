find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # Relative paths let a second checkout use the same cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

include_directories(${PROJECT_SOURCE_DIR})

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise $<$<BOOL:${SIGHTLINE_STRICT}>:/WX>)
else()
    # Without contraction, every processor computes the same pixels.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                        -fno-math-errno $<$<BOOL:${SIGHTLINE_STRICT}>:-Werror>)
endif()

# The files below the current folder that match the patterns. A new file needs no entry in any list.
function(sightline_files result)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    set(${result} ${files} PARENT_SCOPE)
endfunction()
