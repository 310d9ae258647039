covey_library(MOC
    USES core/base core/base/statistics core/features/timing core/features/timing/trends core/history core/model/agent
        core/results widgets/common widgets/views)
