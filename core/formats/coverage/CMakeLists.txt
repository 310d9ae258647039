covey_library(USES core/code_coverage LINKS Qt6::Core)
