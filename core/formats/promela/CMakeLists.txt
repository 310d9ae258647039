covey_library(USES core/explore core/verify)
