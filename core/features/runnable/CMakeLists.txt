covey_library(USES core/results)
