covey_library(HOT USES core/base core/model/data core/model/value)
