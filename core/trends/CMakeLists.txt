covey_library(USES core/history core/timing)
