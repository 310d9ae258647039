covey_library(USES core/base core/engine/data core/engine/worker core/model/agent core/model/step core/model/value)

# covey_plugin_output(TARGET [FILE...]): builds it into this plugin's folder, beside its manifest and the files.
function(covey_plugin_output target)
    get_filename_component(plugin ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    set(folder ${COVEY_PLUGIN_FOLDER}/${plugin})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder} LIBRARY_OUTPUT_DIRECTORY ${folder})
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
    add_dependencies(programs ${target})
    covey_copy(${folder} plugin.json ${ARGN})
endfunction()
