covey_library(MOC
    USES core/base core/features/history core/features/replay core/features/workspace core/model/agent
        core/model/value core/results core/results/recording widgets/common widgets/graph widgets/views)
