# Merges the sources' texts into the catalogues in the folder OUT. English needs a catalogue only for its plurals.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(collect ${LUPDATE} -silent -no-obsolete -locations none -extensions cpp,h,qml
    -tr-function-alias QT_TRANSLATE_NOOP+=phrase,QT_TRANSLATE_N_NOOP+=plural renderers/formats chapters app qml)
execute_process(COMMAND ${collect} -ts ${OUT}/sightline_de.ts WORKING_DIRECTORY ${root} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${collect} -pluralonly -ts ${OUT}/sightline_en.ts WORKING_DIRECTORY ${root}
                COMMAND_ERROR_IS_FATAL ANY)
