covey_library(USES core/history)
