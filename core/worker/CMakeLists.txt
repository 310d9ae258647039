covey_library(HOT USES core/probes core/verify)
set_source_files_properties(code_watch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Og)
