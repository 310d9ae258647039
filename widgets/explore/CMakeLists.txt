covey_library(MOC
    USES core/base core/features/history core/features/run core/features/runnable core/features/timing
        core/features/verify core/features/workspace core/model/agent core/model/progress core/model/trace
        core/model/value core/results widgets/common widgets/graph widgets/source widgets/views)
