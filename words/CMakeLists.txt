sightline_files(sources *.cpp *.h)
add_library(words STATIC ${sources})
target_link_libraries(words PUBLIC Qt6::Core)

set(catalogues ${PROJECT_SOURCE_DIR}/translations/sightline_de.ts ${PROJECT_SOURCE_DIR}/translations/sightline_en.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(words translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update-translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DOUT=${PROJECT_SOURCE_DIR}/translations
            -P ${PROJECT_SOURCE_DIR}/cmake/UpdateTranslations.cmake
    COMMENT "Collecting the texts to translate")
