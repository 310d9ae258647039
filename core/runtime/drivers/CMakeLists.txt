covey_library(USES core/base core/model/agent core/model/value core/runtime/native)
