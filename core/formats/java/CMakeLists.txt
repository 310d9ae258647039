covey_library(USES core/planning core/value)
