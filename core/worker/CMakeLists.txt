covey_library(HOT USES core/code_coverage core/explore)
