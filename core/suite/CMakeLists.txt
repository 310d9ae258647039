covey_library(USES core/selection)
