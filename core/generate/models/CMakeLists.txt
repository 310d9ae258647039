covey_library(USES core/generate/graph core/generate/space)
