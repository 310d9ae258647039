covey_library(USES core/space core/verify)
