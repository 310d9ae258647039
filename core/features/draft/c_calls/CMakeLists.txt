covey_library(USES core/base core/model/value)
