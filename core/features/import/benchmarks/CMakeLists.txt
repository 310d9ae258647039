covey_library(USES core/base core/base/statistics LINKS Qt6::Core)
