covey_library(USES core/verify core/workspace)
