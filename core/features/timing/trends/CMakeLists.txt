covey_library(
    USES core/base core/base/statistics core/features/import/series core/features/timing core/history core/model/value
        core/results)
