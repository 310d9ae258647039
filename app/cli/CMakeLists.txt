covey_library(
    USES core/base core/base/search core/features/against core/features/author core/features/data core/features/draft
        core/features/draft/learn core/features/export core/features/export/regression core/features/export/reports
        core/features/graphviz core/features/history core/features/import core/features/import/coverage
        core/features/plan core/features/ranking core/features/replay core/features/run core/features/select
        core/features/suite core/features/team core/features/team/protocol core/features/timing
        core/features/timing/trends core/features/verify core/features/verify/promela core/features/workspace
        core/model/agent core/model/code core/model/language core/model/step core/model/value core/results
        core/results/team
    LINKS CLI11::CLI11)
covey_program(covey)
# CLI11 takes long to compile, and changes seldom.
set_source_files_properties(parse_arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0
    COMPILE_DEFINITIONS COVEY_VERSION="${PROJECT_VERSION}")
