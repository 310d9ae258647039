covey_library(USES core/supervisor)
