find_package(SQLiteCpp REQUIRED)
covey_library(
    USES core/base core/base/statistics core/model/agent core/model/code core/model/progress core/model/step
        core/model/trace core/model/value core/results core/results/team
    LINKS SQLiteCpp Qt6::Core)
set_source_files_properties(block_outline.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
target_compile_definitions(core_history PRIVATE COVEY_VERSION="${PROJECT_VERSION}")
