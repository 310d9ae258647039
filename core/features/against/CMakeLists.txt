covey_library(
    USES core/base core/engine/data core/model/agent core/results core/runtime/compile core/runtime/drivers
        core/runtime/inputs core/runtime/workers)
