covey_library(HOT USES core/base core/base/statistics core/model/agent core/model/step core/model/trace)
