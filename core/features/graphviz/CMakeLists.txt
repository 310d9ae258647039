covey_library(USES core/base core/engine/states core/model/agent core/model/value)
