covey_library(USES core/base)
