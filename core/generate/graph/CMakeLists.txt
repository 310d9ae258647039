covey_library(USES core/generate/schema)
