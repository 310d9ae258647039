covey_library(
    USES core/engine/data core/features/against core/features/history core/features/workspace core/history
        core/model/agent core/model/language core/model/trace core/model/value core/results core/results/recording
        core/runtime/workers)
