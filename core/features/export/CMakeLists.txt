covey_library(
    USES core/base core/features/export/regression core/features/ranking core/features/workspace core/history
        core/model/agent core/model/step core/model/trace core/model/value core/results core/runtime/drivers
        core/runtime/workers
    LINKS Qt6::Core)
