covey_library(USES core/statistics LINKS Qt6::Core)
