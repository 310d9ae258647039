covey_library(
    USES core/base core/features/author core/features/draft core/features/draft/discovery core/features/draft/learn
        core/features/ranking core/features/run core/features/runnable core/features/team/protocol
        core/features/workspace core/history core/model/agent core/model/code core/model/language core/model/trace
        core/model/value core/results core/results/team core/runtime/inputs core/runtime/workers
    LINKS Qt6::Core)
