covey_library(HOT USES core/base core/model/value)
