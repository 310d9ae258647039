covey_library(USES core/c_types core/step)
