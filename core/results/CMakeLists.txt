covey_library(
    USES core/base core/base/statistics core/model/agent core/model/code core/model/language core/model/progress
        core/model/step core/model/trace core/model/value
    LINKS PkgConfig::ZSTD)
set_source_files_properties(stored_result.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
