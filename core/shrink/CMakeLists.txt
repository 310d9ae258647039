covey_library(HOT USES core/trace)
