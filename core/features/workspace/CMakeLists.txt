covey_library(
    USES core/base core/features/metamodel core/model/agent core/model/trace core/results core/runtime/drivers
    LINKS Qt6::Core)
