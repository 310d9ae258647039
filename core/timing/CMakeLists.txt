covey_library(HOT USES core/supervisor)
