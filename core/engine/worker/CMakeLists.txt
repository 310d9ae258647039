covey_library(HOT
    USES core/base core/engine/data core/engine/explore core/engine/feedback core/engine/states core/model/agent
        core/model/code core/model/progress core/model/step core/model/trace core/model/value)
set_source_files_properties(code_watch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Og)
