find_package(SQLiteCpp REQUIRED)
covey_library(USES core/supervisor core/team LINKS SQLiteCpp)
set_source_files_properties(block_outline.cpp stored_result.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
target_compile_definitions(core_history PRIVATE COVEY_VERSION="${PROJECT_VERSION}")
