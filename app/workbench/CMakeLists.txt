covey_library(
    USES widgets/common widgets/data widgets/design widgets/explore widgets/history widgets/plan widgets/replay
        widgets/shell widgets/team widgets/timing widgets/verify)
covey_program(covey-workbench)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS COVEY_VERSION="${PROJECT_VERSION}")
