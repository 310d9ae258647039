covey_library(
    USES core/base core/features/export/regression core/features/workspace core/model/agent core/model/step
        core/model/trace core/results core/runtime/drivers core/runtime/workers
    LINKS Qt6::Core)
