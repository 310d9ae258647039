covey_library(USES core/base LINKS Qt6::Core)
