covey_library(USES core/value)
