covey_library(HOT USES core/base)
