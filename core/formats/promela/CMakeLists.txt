covey_library(USES core/explore core/space core/verify)
