covey_library(USES core/workspace core/verification core/drafting core/formats/dot core/formats/promela core/formats/regression core/formats/reports core/teamwork LINKS CLI11::CLI11)
covey_program(covey)
# CLI11 takes long to compile, and changes seldom.
set_source_files_properties(parse_arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0
    COMPILE_DEFINITIONS COVEY_VERSION="${PROJECT_VERSION}")
