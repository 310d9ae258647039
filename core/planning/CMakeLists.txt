covey_library(HOT USES core/space core/step)
