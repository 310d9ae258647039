find_package(SQLiteCpp REQUIRED)
covey_library(
    USES core/base core/base/statistics core/model/agent core/model/code core/model/language core/model/progress
        core/model/trace core/model/value core/results core/results/recording core/results/team
    LINKS SQLiteCpp Qt6::Core)
target_compile_definitions(core_history PRIVATE COVEY_VERSION="${PROJECT_VERSION}")
