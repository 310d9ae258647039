covey_library(HOT USES core/planning)
