covey_library(HOT USES core/base core/model/agent core/model/step core/model/trace core/model/value)
