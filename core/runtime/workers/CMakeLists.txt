covey_library(
    USES core/base core/engine/feedback/code core/engine/mirror core/engine/shrink core/engine/states
        core/engine/worker core/model/agent core/model/code core/model/step core/model/trace core/model/value
        core/results
        core/runtime/drivers
    LINKS Qt6::Core)
