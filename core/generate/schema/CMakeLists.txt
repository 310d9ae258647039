covey_library(HOT USES core/value)
