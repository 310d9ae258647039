covey_library(USES core/base core/features/suite core/model/value core/results LINKS Qt6::Core)
