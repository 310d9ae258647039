covey_library(USES core/value LINKS Qt6::Core)
