covey_library(HOT USES core/agent core/statistics)
