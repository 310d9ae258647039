covey_library(MOC
    USES core/base core/features/replay core/features/workspace core/history core/model/agent core/model/value
        core/results widgets/common widgets/graph widgets/views)
