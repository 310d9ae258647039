covey_library(
    USES core/base core/base/statistics core/model/agent core/model/code core/model/progress core/model/step
        core/model/trace
    LINKS PkgConfig::ZSTD)
set_source_files_properties(stored_result.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
