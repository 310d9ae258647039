covey_library(USES core/supervisor LINKS Qt6::Core)
