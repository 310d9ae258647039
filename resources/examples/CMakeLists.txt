set(examples ${COVEY_DATA_FOLDER}/examples)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*)
list(REMOVE_ITEM files CMakeLists.txt)
covey_copy(${examples} ${files})

add_library(example_stack MODULE stack/stack.c)
set_target_properties(example_stack PROPERTIES
    OUTPUT_NAME stack LIBRARY_OUTPUT_DIRECTORY ${examples}/stack C_VISIBILITY_PRESET default)
target_compile_options(example_stack PRIVATE -g)
add_dependencies(programs example_stack)
