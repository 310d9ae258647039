covey_library(MOC
    USES core/base/statistics core/features/timing/trends core/model/agent core/results widgets/common widgets/views)
