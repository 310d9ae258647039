covey_library(HOT
    USES core/base core/base/statistics core/model/agent core/model/language core/model/trace core/model/value)
