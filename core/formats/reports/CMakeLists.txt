covey_library(USES core/suite LINKS Qt6::Core)
