covey_library(HOT USES core/step)
