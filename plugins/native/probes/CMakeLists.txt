covey_library(HOT USES core/model/step)
# It goes into users' libraries, so it takes none of this build's instrumentation.
target_compile_options(plugins_native_probes PRIVATE -O2 -g0 -fno-builtin -fno-exceptions -fno-lto -fno-sanitize=all
    -fvisibility=hidden -U_GLIBCXX_ASSERTIONS)
set_target_properties(plugins_native_probes PROPERTIES OUTPUT_NAME covey-probes POSITION_INDEPENDENT_CODE ON
    ARCHIVE_OUTPUT_DIRECTORY ${COVEY_PLUGIN_FOLDER}/native INTERPROCEDURAL_OPTIMIZATION OFF DISABLE_PRECOMPILE_HEADERS ON)
add_dependencies(programs plugins_native_probes)
