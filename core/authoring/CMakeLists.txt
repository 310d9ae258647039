covey_library(USES core/agent)
