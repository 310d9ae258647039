covey_library(USES core/search core/supervisor)
