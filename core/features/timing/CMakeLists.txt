covey_library(HOT
    USES core/base core/base/statistics core/engine/worker core/model/agent core/model/language core/model/progress
        core/model/step core/model/value core/results core/runtime/workers)
