covey_library(HOT USES core/base core/model/agent core/model/language core/model/step core/model/value)
