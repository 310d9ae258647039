covey_library(HOT USES core/explore)
