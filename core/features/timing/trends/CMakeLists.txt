covey_library(USES core/base core/base/statistics core/features/timing core/history core/results)
