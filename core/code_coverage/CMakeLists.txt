covey_library(USES core/trace)
