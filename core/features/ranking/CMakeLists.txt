covey_library(USES core/base core/features/workspace core/history core/model/code core/results LINKS Qt6::Core)
# Importing and backtesting spend their time in these.
set_source_files_properties(test_record.cpp weights.cpp learner.cpp ranking.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
