covey_library(
    USES core/base core/engine/explore core/engine/states core/engine/worker core/features/run core/model/progress
        core/model/step core/model/value core/results core/runtime/workers)
