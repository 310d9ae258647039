covey_library(USES core/base core/model/value LINKS Qt6::Core)
