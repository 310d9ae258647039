covey_library(USES core/base core/model/agent core/model/code core/model/progress core/model/step LINKS PkgConfig::ZSTD)
set_source_files_properties(stored_result.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
