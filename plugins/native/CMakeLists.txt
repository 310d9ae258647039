# A target's calls bind to whatever its host has loaded, so the host takes these statically and exports none of them.
find_library(COVEY_STATIC_FFI NAMES libffi_pic.a libffi.a REQUIRED)
find_library(COVEY_STATIC_RE2 libre2.a REQUIRED)
# libbacktrace comes with GCC.
execute_process(COMMAND gcc -print-file-name=libbacktrace.a OUTPUT_VARIABLE backtrace OUTPUT_STRIP_TRAILING_WHITESPACE)
get_filename_component(gcc_folder ${backtrace} DIRECTORY)

covey_library(HOT
    USES core/base core/engine/worker core/model/step core/model/trace core/model/value core/runtime/c_interface
        plugins/common
    LINKS ${COVEY_STATIC_FFI} ${backtrace})
target_compile_options(plugins_native PRIVATE -idirafter${gcc_folder}/include)

add_executable(covey-native-worker main.cpp)
target_link_libraries(covey-native-worker PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${COVEY_STATIC_RE2}> plugins_native)
target_link_options(covey-native-worker PRIVATE LINKER:--export-dynamic-symbol=tmpfile
    LINKER:--export-dynamic-symbol=tmpfile64)
covey_plugin_output(covey-native-worker)

add_library(covey-allocator MODULE allocator/hooked_allocator.cpp)
target_compile_options(covey-allocator PRIVATE -fno-builtin -fno-sanitize=all)
target_link_options(covey-allocator PRIVATE -fno-sanitize=all)
set_target_properties(covey-allocator PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${COVEY_PLUGIN_FOLDER}/native)
add_dependencies(programs covey-allocator)
covey_add_folders()
