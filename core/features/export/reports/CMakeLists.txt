covey_library(USES core/base core/model/value core/results LINKS Qt6::Core)
