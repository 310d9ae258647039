covey_library(
    USES core/base core/base/search core/engine/worker core/features/against core/features/runnable
        core/features/suite core/features/timing core/features/timing/trends core/features/workspace core/history
        core/model/code core/model/progress core/model/step core/model/value core/results core/runtime/drivers
        core/runtime/workers)
