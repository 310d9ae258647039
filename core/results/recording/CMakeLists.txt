covey_library(
    USES core/base core/base/statistics core/model/progress core/model/step core/model/trace core/model/value
        core/results)
set_source_files_properties(block_outline.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
