covey_library(USES core/generate/space)
