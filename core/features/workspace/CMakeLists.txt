covey_library(
    USES core/base core/engine/data core/features/data/ecore core/model/agent core/model/trace core/model/value
        core/results core/runtime/drivers
    LINKS Qt6::Core)
